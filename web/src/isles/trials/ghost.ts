import { Vector3 } from "three";
import type { Gait } from "../walk/types.ts";
import type { Stance } from "../walk/walker.ts";
import type { Ghost } from "../wire.ts";

const sampleMs = 100;
const gaits: Gait[] = ["afoot", "airborne", "gliding", "vaulting", "sinking"];
// No body moves this far between samples, so it has been put back on land.
const leapMetres = 3;

export const lengthMs = ({ path }: Ghost) => (path.length / 4 - 1) * sampleMs;

/** How a ghost stood at a time on its clock. It waits at the start before, and at the goal after. */
export function stanceAt(ghost: Ghost, ms: number): Stance & { at: Vector3 } {
  const { path } = ghost;
  const spot = (sample: number) => new Vector3().fromArray(path, sample * 4).divideScalar(100);
  const time = Math.max(0, Math.min(ms, lengthMs(ghost) - 1)) / sampleMs;
  const sample = Math.floor(time);
  const way = spot(sample + 1).sub(spot(sample));
  if (way.length() > leapMetres) way.set(0, 0, 0);
  const at = spot(sample).addScaledVector(way, time - sample);

  let since = sample;
  while (
    since > 0 &&
    spot(sample + 1)
      .sub(spot(since))
      .setY(0)
      .length() < 0.2
  )
    since--;
  const facing = spot(sample + 1)
    .sub(spot(since))
    .setY(0)
    .normalize();
  let planted = sample;
  while (planted > 0 && gaits[path[planted * 4 + 3] ?? 0] !== "afoot") planted--;
  const moving = ms > 0 && ms < lengthMs(ghost);
  return {
    at,
    facing,
    velocity: way.multiplyScalar(moving ? 1000 / sampleMs : 0),
    gait: (moving && gaits[path[sample * 4 + 3] ?? 0]) || "afoot",
    pole: spot(planted).addScaledVector(facing, 2),
  };
}
