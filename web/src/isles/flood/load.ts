import { ask } from "../../api/http.ts";
import type { Future } from "../../api/protocol.ts";
import type { Loader } from "../frame/loader.ts";
import type { WalkTuning } from "../walk/types.ts";
import { type FloodCalls, type MapFile, mapNames, mapOf } from "./calls.ts";
import type { FloodMap, FloodTuning, FutureScene, TownPlan } from "./types.ts";

export const futures: Future[] = ["underwater", "nature", "industrial", "floating"];

export interface Loaded {
  engine: FloodCalls;
  tuning: FloodTuning;
  /** A break has only the map that its seed picks, and no walk. */
  maps: FloodMap[];
  walk?: { plan: TownPlan; movement: WalkTuning; scenes: Record<Future, FutureScene> };
}

export const parts = 4;

async function fetchFile<Value>(path: string): Promise<Value> {
  return (await ask(`/isle-files/${path}.json`)).json();
}

async function fetchWalk(report: (share: number) => void): Promise<Loaded["walk"]> {
  const [plan, movement] = await Promise.all([
    fetchFile<TownPlan>("flood/town"),
    fetchFile<WalkTuning>("trials/movement"),
  ]);
  report(0.4);
  const scenes = futures.map(async (name) => [name, await fetchFile(`flood/scenes/${name}`)]);
  return { plan, movement, scenes: Object.fromEntries(await Promise.all(scenes)) };
}

export async function load(loader: Loader, seed?: number): Promise<Loaded> {
  const free = seed === undefined;
  const engine = await loader.engine<FloodCalls>();
  const tuning = await loader.file<FloodTuning>("flood/tuning.json");
  const maps: FloodMap[] = [];
  await loader.steps(
    "isles:loading.map",
    mapNames
      .filter((_, place) => free || place === (seed >>> 0) % mapNames.length)
      .map((name) => async () => maps.push(mapOf(await fetchFile<MapFile>(`flood/maps/${name}`)))),
  );
  const walk = await loader.part("isles:loading.world", async (report) =>
    free ? fetchWalk(report) : undefined,
  );
  return { engine, tuning, maps, walk };
}
