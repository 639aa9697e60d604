import { Group } from "three";
import type { Loader } from "../frame/loader.ts";
import { fetchAtlas } from "./atlas.ts";
import type { TrialCalls } from "./calls.ts";
import { buildIsland } from "./scene/island.ts";
import { chartShores } from "./scene/shores.ts";
import type { Atlas } from "./types.ts";

export interface Islands {
  engine: TrialCalls;
  atlas: Atlas;
  /** All that stands still. */
  land: Group;
  shores: ReturnType<typeof chartShores>;
}

export const parts = 3;

export async function load(loader: Loader): Promise<Islands> {
  const engine = await loader.engine<TrialCalls>();
  const atlas = await loader.part("isles:loading.map", fetchAtlas);
  const solids = atlas.islands.flatMap((island) => island.solids);
  const land = new Group();
  await loader.steps(
    "isles:loading.world",
    atlas.islands.map((island) => () => land.add(...buildIsland(island, atlas))),
  );
  return { engine, atlas, land, shores: chartShores(solids, atlas.level.water) };
}
