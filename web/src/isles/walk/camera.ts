import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Bearing, Xyz } from "../../api/protocol.ts";
import type { Input } from "../frame/input.ts";
import type { Settings } from "../frame/settings.ts";
import type { WalkInput } from "./types.ts";

/** The share of a line that is clear of walls, from `Terrain::clear_share`. */
export type Sight = (line: { from: Xyz; to: Xyz; margin: number }) => number;

const fullStick = 31;
const restingPitch = 0.3;
const peekPitch = 0.65;
const eyeHeight = 0.95;
const margin = 0.3;

/** The share of the way to a target that is covered in this time, whatever the frame rate. */
export const easing = (rate: number, seconds: number) => 1 - Math.exp(-rate * seconds);

/** Follows a walker from behind, and never enters a wall. */
export class FollowCamera {
  readonly lens = new PerspectiveCamera(55, 1, 0.2, 420);
  /** The way that it looks over the ground, as `Math.atan2(x, z)`. */
  private yaw = Math.PI;
  private pitch = restingPitch;
  private peek = 0;
  private reach = 1;
  private height?: number;
  private handsOff = 0;
  private dragged = { x: 0, y: 0 };

  constructor(private readonly sight: Sight) {}

  /** Cuts to straight behind someone who faces this way. */
  cutBehind({ x, z }: Bearing): void {
    this.yaw = Math.atan2(x, z);
    this.pitch = restingPitch;
    this.height = undefined;
  }

  /** A drag across the screen, in pixels. */
  readonly drag = (right: number, down: number): void => {
    this.dragged = { x: this.dragged.x + right, y: this.dragged.y + down };
  };

  /** This tick's input, turned from the screen's axes to the world's. */
  steer(input: Input): WalkInput {
    const { x, y } = input.move;
    const [east, south] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    return {
      x: Math.round((y * east - x * south) * fullStick),
      z: Math.round((y * south + x * east) * fullStick),
      jump: input.held("primary"),
      vault: input.held("secondary"),
    };
  }

  /** `feet` is where the walker is drawn, and `seconds` is the time since the last frame. */
  update(
    feet: Xyz,
    velocity: Xyz,
    input: Input,
    settings: Settings,
    seconds: number,
    aspect: number,
  ) {
    this.turn(velocity, input, settings, seconds);
    const head = new Vector3(feet.x, feet.y + eyeHeight, feet.z);
    // It rises and falls lazily, so that a jump does not jerk the whole world.
    this.height = MathUtils.lerp(this.height ?? head.y, head.y, easing(6, seconds));
    const focus = head.clone().setY(this.height + 0.85);
    const distance = MathUtils.lerp(5.5, 11.5, settings.cameraDistance) * (aspect < 1 ? 1.15 : 1);
    const perch = (pitch: number) =>
      new Vector3()
        .setFromSphericalCoords(distance, Math.PI / 2 - pitch, this.yaw + Math.PI)
        .add(focus);
    const clear = (to: Vector3) => this.sight({ from: head, to, margin });

    // With a wall at its back it looks over the top, if that gives it more room.
    const peeked = Math.min(1.35, this.pitch + peekPitch);
    const level = clear(perch(this.pitch));
    const peeks = level < 0.45 && clear(perch(peeked)) > level;
    this.peek = MathUtils.lerp(this.peek, Number(peeks), easing(3, seconds));
    const wanted = perch(MathUtils.lerp(this.pitch, peeked, this.peek));
    this.reach = Math.min(clear(wanted), MathUtils.lerp(this.reach, 1, easing(3, seconds)));

    const { lens } = this;
    lens.position.lerpVectors(head, wanted, this.reach);
    lens.lookAt(focus.lerp(head, 1 - this.reach));
    lens.aspect = aspect;
    lens.fov = aspect < 1 ? 72 : 52;
    lens.updateProjectionMatrix();
  }

  private turn(velocity: Xyz, { look }: Input, settings: Settings, seconds: number): void {
    const speed = MathUtils.lerp(0.4, 1.6, settings.cameraSpeed);
    const right = (look.x * 2.4 * seconds + this.dragged.x * 0.007) * speed;
    const down = (-look.y * 1.4 * seconds + this.dragged.y * 0.004) * speed;
    this.dragged = { x: 0, y: 0 };
    this.yaw -= right;
    this.pitch = MathUtils.clamp(this.pitch + (settings.invertLook ? -down : down), 0.02, 1.2);
    this.handsOff = right || down ? 0 : this.handsOff + seconds;
    if (!settings.followCamera || this.handsOff < 0.7) return;
    // It trails as if on a lead, so running at it does not swing it round.
    const sideways = velocity.x * Math.cos(this.yaw) - velocity.z * Math.sin(this.yaw);
    this.yaw += sideways * 0.14 * speed * Math.min(seconds, 0.25);
  }
}
