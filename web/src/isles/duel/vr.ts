import {
  Group,
  Matrix4,
  Mesh,
  Plane,
  Ray,
  TorusGeometry,
  Vector3,
  type WebGLRenderer,
} from "three";
import { merge, model, part, post } from "../../scene/kit.ts";
import { glow } from "../../scene/pool.ts";
import type { Element } from "../wire.ts";
import type { Bout, Happening } from "./bout.ts";
import { wallFoot, wallZ } from "./place.ts";
import { Scoreboard } from "./scoreboard.ts";
import type { Standing } from "./standing.ts";

// By WebXR's standard layout: the trigger, then the grip, A and B. On the left they are X and Y.
const trigger = 0;
const spells: Record<number, Element> = { 1: "arcane", 4: "frost", 5: "fire" };

const wallPlane = new Plane(new Vector3(0, 0, 1), -wallZ);
const wandLength = 0.28;
const forwards = { turn: [-Math.PI / 2, 0, 0] as [number, number, number] };
// A pupil who is still pulling the trigger at the end must not start another duel by it.
const restMs = 1500;

/** A duel in VR: a wand in whichever hand was used last, with its aim drawn, and the score. */
export class Headset {
  readonly root = new Group();
  /** The tip of the wand. */
  readonly hand = new Vector3(0.2, 1.3, -0.4);
  private readonly wand = model([part(post(0.016, 0.009, wandLength, 6), "wood", forwards)]);
  private readonly beam = new Mesh(
    merge([part(post(0.003, 0.012, 1, 5), "white", forwards)]),
    glow(),
  );
  private readonly sight = new Mesh(
    merge([part(new TorusGeometry(0.2, 0.04, 5, 20), "sun")]),
    glow(),
  );
  private readonly board: Scoreboard;
  private readonly held = new Set<string>();
  private handedness: XRHandedness = "right";
  private playedAt = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly bout: Bout,
    private readonly again?: () => void,
  ) {
    this.board = new Scoreboard(Boolean(again));
    this.sight.name = "aim";
    this.root.add(this.wand.add(this.beam), this.sight, this.board.mesh);
  }

  /** Resolves when the pupil has left VR, and rejects if the device will not begin it. */
  async wear(onWorn: () => void): Promise<void> {
    const { xr } = this.renderer;
    const session = await (navigator.xr as XRSystem).requestSession("immersive-vr", {
      requiredFeatures: ["local-floor"],
    });
    const ended = new Promise((done) => session.addEventListener("end", done));
    xr.enabled = true;
    await xr.setSession(session);
    onWorn();
    await ended;
  }

  update(standing: Standing | undefined, now: number): void {
    const { xr } = this.renderer;
    this.board.update(standing);
    if (!standing?.over) this.playedAt = now;
    for (const source of xr.getSession()?.inputSources ?? []) {
      const pressed = this.newPresses(source);
      if (pressed.length > 0) this.handedness = source.handedness;
      const pose = xr.getFrame().getPose(source.targetRaySpace, xr.getReferenceSpace() as XRSpace);
      if (!pose || source.handedness !== this.handedness) continue;
      this.point(new Matrix4().fromArray(pose.transform.matrix));
      for (const button of pressed) this.bout.aim.element = spells[button] ?? this.bout.aim.element;
      if (pressed.length > 0) this.pulse(0.2, 20);
      if (!pressed.includes(trigger)) continue;
      if (now - this.playedAt > restMs) this.again?.();
      else this.bout.cast(now);
    }
  }

  /** A cast is a tap, and a chain a rumble that grows with it. */
  feel(happening: Happening): void {
    if ("cast" in happening) this.pulse(0.5, 50);
    else if (happening.impact.bolt.mage === happening.live.news.side) {
      const cubes = happening.impact.places.length;
      if (cubes > 0) this.pulse(Math.min(1, 0.3 + cubes / 10), 40 + cubes * 25);
    }
  }

  private newPresses({ gamepad, handedness }: XRInputSource): number[] {
    return (gamepad?.buttons ?? []).flatMap((button, place) => {
      const name = `${handedness} ${place}`;
      const isNew = button?.pressed && !this.held.has(name);
      this.held[button?.pressed ? "add" : "delete"](name);
      return isNew ? place : [];
    });
  }

  private point(matrix: Matrix4): void {
    matrix.decompose(this.wand.position, this.wand.quaternion, this.wand.scale);
    const ray = new Ray().applyMatrix4(matrix);
    ray.at(wandLength, this.hand);
    const hit = ray.intersectPlane(wallPlane, new Vector3());
    this.sight.visible = Boolean(hit);
    this.beam.scale.z = Math.min(12, hit?.distanceTo(ray.origin) ?? 12);
    if (hit) this.sight.position.copy(hit).z += 0.25;
    const hundredths = (metres: number) => Math.round(Math.min(5, Math.max(-1, metres)) * 100);
    this.bout.aim.x = hundredths(hit ? hit.x + 2 : -1);
    this.bout.aim.y = hundredths(hit ? hit.y - wallFoot : -1);
  }

  private pulse(strength: number, ms: number): void {
    for (const { handedness, gamepad } of this.renderer.xr.getSession()?.inputSources ?? []) {
      if (handedness === this.handedness) void gamepad?.hapticActuators?.[0]?.pulse(strength, ms);
    }
  }
}
