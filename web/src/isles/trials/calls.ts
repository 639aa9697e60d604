import type { Xyz } from "../../api/protocol.ts";
import type { Run } from "../wire.ts";
import type { Atlas, Energy, Kept, Landfall, SightLine, Strides, TrialView } from "./types.ts";

/** The exports of src/wasm/trials.cpp. */
export interface TrialCalls {
  trials_open(landfall: Landfall): void;
  trials_learn(kept: Kept): void;
  trials_step(strides: Strides): TrialView;
  trials_act(): void;
  trials_back_out(): void;
  trials_make(): void;
  trials_pipes(turns: number[]): Energy;
  trials_run(): Run;
  trials_sight(line: SightLine): number;
  trials_ground(point: Xyz): number;
  trials_fingerprint(): string;
}

export const idle = { x: 0, z: 0, jump: false, vault: false };

export const coursesOf = ({ islands }: Atlas) => islands.flatMap(({ courses }) => courses);
export const treasuresOf = ({ islands }: Atlas) => islands.flatMap(({ treasures }) => treasures);

/** The marked way round a course. One that a pupil made has none. */
export function cuesOf({ islands }: Atlas, course: string | undefined) {
  return islands.flatMap(({ trails }) => trails).find((each) => each.course === course)?.cues ?? [];
}
