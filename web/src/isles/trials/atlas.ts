import { ask } from "../../api/http.ts";
import type { WalkTuning } from "../walk/types.ts";
import type { Atlas, Island, Level } from "./types.ts";

async function fetchFile<Value>(name: string): Promise<Value> {
  return (await ask(`/isle-files/trials/${name}.json`)).json();
}

/** The level's files. `report` is told the share of them that has come. */
export async function fetchAtlas(report: (share: number) => void = () => {}): Promise<Atlas> {
  const [level, movement] = await Promise.all([
    fetchFile<Level>("level"),
    fetchFile<WalkTuning>("movement"),
  ]);
  let arrived = 0;
  const fetching = level.islands.map(async (name) => {
    const island = await fetchFile<Island>(`islands/${name}`);
    report(++arrived / level.islands.length);
    return island;
  });
  return { level, movement, islands: await Promise.all(fetching) };
}
