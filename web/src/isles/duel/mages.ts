import { Vector3 } from "three";
import type { Look } from "../../api/protocol.ts";
import { part, post, puck } from "../../scene/kit.ts";
import { Actor } from "../../scene/pieces/actor.ts";
import { avatar } from "../../scene/pieces/avatar.ts";
import { type Expression, moodFaces } from "../../scene/pieces/face.ts";
import { hop, standing } from "../../scene/pieces/pose.ts";
import type { MageStanding } from "./standing.ts";

export const botLook: Look = { colour: 5, hat: 5 };

/** One mage on a plinth, with a wand. `side` is -1 on the left and 1 on the right. */
export class MageModel {
  readonly actor: Actor;
  /** The tip of the wand. */
  readonly hand = new Vector3();
  private flash?: { expression: Expression; at: number };

  constructor(
    readonly look: Look,
    private readonly side: number,
  ) {
    const figure = avatar(0, look);
    figure.base = [part(puck(0.8, 0.2, 16), side < 0 ? "sun" : "berry")];
    figure.body.push(part(post(0.05, 0.04, 1.1, 6), "wood", { at: [-side * 0.68, 0.2, 0.3] }));
    this.actor = new Actor(figure);
  }

  react(expression: Expression, now: number): void {
    this.flash = { expression, at: now };
  }

  update(
    at: Vector3,
    size: number,
    now: number,
    calm: boolean,
    mage?: MageStanding,
    won?: boolean,
  ) {
    const pose = { ...standing(0, at), tip: 0.08, facing: -this.side * 0.5 };
    const along = won ? (now / 700) % 1 : (now - (this.flash?.at ?? 0)) / 600;
    pose.expression = mage?.feeling ? moodFaces[mage.feeling.emotion] : "calm";
    if (along < 1) pose.expression = won ? "cheer" : (this.flash?.expression ?? "calm");
    if (along < 1 && !calm && pose.expression === "cheer") hop(pose, along, 0.6);
    if (along < 1 && !calm && pose.expression === "fierce") {
      pose.lean = this.side * 0.35 * Math.sin(along * Math.PI) ** 0.5 * (1 - along);
    }
    this.actor.update(pose, { x: 0, z: 0, size }, calm ? 0 : now / 1000, 1);
    this.hand
      .set(-this.side * 0.74, 1.6 + pose.lift, 0)
      .multiplyScalar(size)
      .add(at);
    this.hand.y += 0.18;
  }
}
