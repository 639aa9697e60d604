import { CircleGeometry, Group, MathUtils, Mesh, Vector3 } from "three";
import type { Look } from "../../api/protocol.ts";
import { ball, merge, part, type Triple } from "../../scene/kit.ts";
import { Actor } from "../../scene/pieces/actor.ts";
import { limbColour, trunk } from "../../scene/pieces/avatar.ts";
import type { Expression } from "../../scene/pieces/face.ts";
import { gauze, Pool } from "../../scene/pool.ts";
import { easing } from "./camera.ts";
import { Puffs } from "./puffs.ts";
import { Staff } from "./staff.ts";
import type { Body, Gait } from "./types.ts";

/** As much of a body as it takes to draw one. */
export type Stance = Pick<Body, "at" | "velocity" | "facing" | "gait" | "pole">;

const size = 0.95;
const up = new Vector3(0, 1, 0);
// An actor expects to stand on a tile and a base, and is lowered by their height.
const pedestal = 0.18 + 0.18 * size;
const faces: Partial<Record<Gait, Expression>> = {
  vaulting: "fierce",
  gliding: "cheer",
  sinking: "hurt",
};

/**
 * Where to draw a body between two ticks. `share` is the ticker's: how far it is to the next one.
 */
export function between({ at, velocity }: Stance, share: number): Vector3 {
  return new Vector3().copy(at).addScaledVector(new Vector3().copy(velocity), (share - 1) / 60);
}

/** A pupil's character on foot, with its shadow and its dust. Add `root` to the scene as it is. */
export class Walker {
  readonly root = new Group();
  readonly puffs = new Puffs();
  /** Only a walker that was asked to have one shows it. */
  readonly staff = new Staff();
  /** It takes the place of the face that goes with the gait. */
  mood?: Expression;
  private actor: Actor;
  private readonly limbs: Pool;
  private readonly shadow = new Mesh(
    merge([part(new CircleGeometry(0.55, 16), "ink", { turn: [-Math.PI / 2, 0, 0] })]),
    gauze(0.3),
  );
  private gait: Gait = "afoot";
  private heading?: number;
  private footing = 0;
  private stride = 0;
  private squash = 0;
  private inGait = 0;
  private clock = 0;

  constructor(look: Look, hasStaff = false) {
    this.actor = dress(look);
    this.limbs = new Pool([part(ball(0.17, 8), limbColour(look))], 4);
    this.staff.root.visible = hasStaff;
    this.root.add(this.actor.root, this.limbs.mesh, this.shadow, this.puffs.mesh, this.staff.root);
  }

  wear(look: Look): void {
    this.actor.dispose();
    this.actor = dress(look);
    this.root.add(this.actor.root);
  }

  dispose(): void {
    this.actor.dispose();
    this.root.removeFromParent().traverse((each) => {
      if (each instanceof Mesh) each.geometry.dispose();
    });
  }

  /** `ground` is the height of what lies under it, and `seconds` is the time since the last frame. */
  update(stance: Stance, feet: Vector3, ground: number, seconds: number): void {
    const { gait, velocity, facing } = stance;
    this.clock += seconds;
    this.inGait += seconds;
    if (gait !== this.gait) this.change(gait, feet);
    const pace = Math.hypot(velocity.x, velocity.z) / 8.5;
    const afoot = gait === "afoot";
    const paces = Math.floor(this.stride / Math.PI);
    this.stride += afoot ? Math.sqrt(pace) * seconds * 21 : 0;
    if (pace > 0.6 && Math.floor(this.stride / Math.PI) > paces) {
      this.puffs.burst(feet, 1, { out: 0.4, up: 1, size: 0.24 });
    }

    const wanted = Math.atan2(facing.x, facing.z);
    this.heading ??= wanted;
    const turn = MathUtils.euclideanModulo(wanted - this.heading + Math.PI, Math.PI * 2) - Math.PI;
    this.heading += turn * easing(16, seconds);
    this.squash *= 1 - easing(11, seconds);
    // A step is climbed in one tick, and is smoothed over here.
    const climbs = afoot && this.inGait > 0.1 && Math.abs(feet.y - this.footing) < 0.8;
    this.footing = climbs ? MathUtils.lerp(this.footing, feet.y, easing(24, seconds)) : feet.y;
    const at = feet.clone().setY(this.footing - (gait === "sinking" ? this.inGait * 3 : 0));

    const swing = afoot ? Math.sin(this.stride) * Math.min(1, pace * 2) : 0;
    const stretch = 1 + this.squash + Math.min(0.14, Math.abs(velocity.y) * 0.012);
    const pose = {
      ground: at.clone().setY(at.y - pedestal),
      lift: 0.1 + Math.abs(swing) * 0.12,
      facing: this.heading,
      stretch,
      lean: swing * 0.07,
      expression: this.mood ?? faces[gait] ?? "calm",
      size: 1,
      tile: 0,
      shove: 0,
      tip: 0,
      spin: 0,
    };
    this.actor.update(pose, { x: 0, z: 0, size }, this.clock, 1);
    const ahead = new Vector3(Math.sin(this.heading), 0, Math.cos(this.heading));
    const tip = gait === "vaulting" ? -0.45 : pace * 0.2;
    this.actor.root.quaternion.setFromAxisAngle(up.clone().cross(ahead), tip);

    const hand = this.placeLimbs(at, this.heading, swing);
    const carry = ahead.multiplyScalar(gait === "gliding" ? 0.1 : pace * 1.1);
    this.staff.update(hand, carry, gait, stance.pole, seconds);
    this.shadow.position.copy(feet).setY(ground + 0.04);
    this.shadow.scale.setScalar(1 / (1 + Math.max(0, feet.y - ground) * 0.12));
    this.puffs.update(seconds);
  }

  /** Returns where the hand that holds the staff is. */
  private placeLimbs(at: Vector3, heading: number, swing: number): Vector3 {
    const spot = (...local: Triple) => new Vector3(...local).applyAxisAngle(up, heading).add(at);
    const aloft = this.gait !== "afoot" || this.mood === "cheer";
    const handOn = (side: number) =>
      spot(side * 0.6, aloft ? 1.05 : 0.52, 0.15 - side * swing * (side < 0 ? 0.12 : 0.34));
    this.limbs.clear();
    for (const side of [-1, 1]) {
      const forwards = this.gait === "afoot" ? side * swing * 0.42 : side * 0.22;
      const foot = spot(side * 0.27, 0.11 + Math.abs(forwards) * 0.4, forwards);
      this.limbs.add(foot, { size: [1.15, 0.85, 1.7], turn: [-forwards, heading, 0] });
      this.limbs.add(handOn(side), { size: 0.9 });
    }
    return handOn(-1);
  }

  private change(gait: Gait, feet: Vector3): void {
    if (gait === "sinking") this.puffs.burst(feet, 14, { out: 2.4, up: 7, size: 0.34 }, "sky");
    if (gait === "afoot" && this.gait !== "sinking" && this.inGait > 0.2) {
      this.squash = -0.3;
      this.puffs.burst(feet, 7, {});
    }
    if (gait === "vaulting") this.squash = -0.25;
    this.gait = gait;
    this.inGait = 0;
  }
}

function dress(look: Look): Actor {
  return new Actor({ ...trunk(look), base: [part(ball(0, 3), "ink")] });
}
