import { MathUtils } from "three";
import type { Cast } from "../pieces/cast.ts";
import { arch } from "../pieces/pose.ts";
import { beside } from "../pool.ts";
import { type FaceOff, progress, sideOf } from "../show/moment.ts";
import { blowFalls } from "../show/timing.ts";
import type { Props } from "./props.ts";

/** The ring, the attacker's sword, the defender's shield or leap, and the blow. */
export function showFight(props: Props, cast: Cast, faceOff: FaceOff, now: number, grown: number) {
  const { attacker, defender, reply } = faceOff;
  const ring = cast.groundOf(defender);
  const striker = cast.actors.get(attacker)?.root.position;
  const target = cast.actors.get(defender)?.root.position;
  if (!ring || !striker || !target) return;
  props.fightRing.add(ring, { size: grown });
  const side = sideOf(faceOff, attacker);
  const along = reply ? progress(now, reply.lands, reply.end) : 0;
  const swing = -0.9 * arch(along / 0.35) + 1.5 * arch((along - 0.3) / 0.5);
  props.swords.add(beside(striker, -side * 0.55, 0.85, 0.85), {
    size: grown * 1.1,
    turn: [-0.3, 0, side * (0.3 + swing)],
  });
  if (!reply) return;
  const sinceBlow = (along - blowFalls) / (1 - blowFalls);
  if (reply.event.stance === "defend") {
    const size = MathUtils.smoothstep(now, reply.start, reply.start + 200);
    props.shields.add(beside(target, side * 0.6, 0.75, 0.9), { size, turn: [-0.3, side * 0.5, 0] });
  }
  if (reply.event.damage === 0) {
    props.dust(target, (along - 0.2) / 0.7, 1.3);
  } else if (sinceBlow > 0) {
    const hit = beside(target, side * 0.5, 1.5, 1);
    props.stars.add(hit, {
      size: 1.4 * arch(sinceBlow * 1.8),
      turn: [0.3, 0, 0.3],
      paint: "white",
    });
    props.burst(target, ["sun", "orange"], sinceBlow);
  }
}
