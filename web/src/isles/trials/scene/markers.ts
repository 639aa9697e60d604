import { CylinderGeometry, Group, MathUtils, Mesh, TorusGeometry, Vector3 } from "three";
import type { Bearing, Course, Xyz } from "../../../api/protocol.ts";
import {
  around,
  ball,
  blend,
  block,
  merge,
  model,
  pair,
  part,
  plate,
  post,
  puck,
  starPath,
  type Triple,
  upright,
} from "../../../scene/kit.ts";
import { gauze, glow, Pool } from "../../../scene/pool.ts";
import { easing } from "../../walk/camera.ts";
import type { Cue, Making, TrialRules } from "../types.ts";
import { sheerMaterial } from "./sheer.ts";

const chevron = "M12 3L23 13V21L12 11L1 21V13Z";
const arrowGap = 2.4;
const carriedSize = 0.36;

function gate(width: number): Mesh {
  const flags = Array.from({ length: 16 }, (_, square) =>
    part(block(width / 8, 0.45, 0.14, 0.03), (square + (square >> 3)) % 2 ? "ink" : "white", {
      at: [((square % 8) - 3.5) * (width / 8), 3.9 + (square >> 3) * 0.45, 0],
    }),
  );
  const shape = merge([
    ...flags,
    part(block(width, 0.08, 0.45, 0.03), "white", { at: [0, 0.03, 0] }),
    ...pair((side) => [
      part(puck(0.36, 0.25, 10), "white", { at: [(side * width) / 2, 0, 0] }),
      part(post(0.17, 0.15, 4.7), "deep", { at: [(side * width) / 2, 0, 0] }),
      part(ball(0.3), "sun", { at: [(side * width) / 2, 4.85, 0] }),
    ]),
  ]);
  return new Mesh(shape, sheerMaterial);
}

function stand(marker: Group | Mesh, at: Xyz, { x, z }: Bearing, size: number): void {
  marker.visible = size > 0.02;
  marker.position.copy(at);
  marker.rotation.y = Math.atan2(x, z);
  marker.scale.setScalar(size);
}

/** The start, the goal and the arrows between them. */
export class Markers {
  readonly root = new Group();
  private readonly gate: Mesh;
  private readonly goal = new Group();
  private readonly star = new Mesh(
    merge([part(plate(starPath, 0.14), "sun", { turn: upright, size: 2.2 })]),
    glow(),
  );
  private readonly beam = new Mesh(
    merge([part(new CylinderGeometry(0.7, 0.7, 60, 10, 1, true), "sun", { at: [0, 33.5, 0] })]),
    gauze(0.45),
  );
  private readonly bubble = new Mesh(merge([part(ball(1.35, 20), "white")]), gauze(0.62));
  private readonly arrows = new Pool([part(plate(chevron, 0.03), "white")], 70, glow());
  private shown?: Course;
  private raised = 0;

  constructor({ gateWidth, goalRadius }: TrialRules) {
    this.gate = gate(gateWidth);
    const ring = around(12, (index) => [
      part(new TorusGeometry(goalRadius, 0.16, 5, 2, Math.PI / 6), index % 2 ? "white" : "berry", {
        at: [0, 0.1, 0],
        turn: upright,
      }),
    ]);
    // Without its hoops the green sphere would be lost against the grass.
    const hoop = (turn: Triple) => part(new TorusGeometry(1.35, 0.05, 4, 28), "white", { turn });
    this.bubble.add(new Mesh(merge([hoop([0, 0, 0]), hoop(upright)]), glow()));
    this.beam.material.fog = false;
    this.goal.add(model(ring), this.star, this.beam);
    this.root.add(this.gate, this.goal, this.bubble, this.arrows.mesh);
  }

  /** Raises a course's start and goal, or lowers them again when there is none. */
  show(course: Course | undefined, cues: Cue[], seconds: number, elapsed: number): void {
    this.shown = course ?? this.shown;
    this.raised = MathUtils.lerp(this.raised, course ? 1 : 0, easing(7, elapsed));
    this.star.position.y = 2 + Math.sin(seconds * 3) * 0.2;
    this.star.rotation.y = seconds * 2;
    this.gate.visible = this.goal.visible = this.bubble.visible = false;
    this.beam.visible = true;
    this.arrows.clear();
    if (!this.shown) return;
    const { start, forward, goal, warp } = this.shown;
    const overshoot = this.raised + Math.sin(this.raised * Math.PI) * 0.35;
    stand(this.gate, start, forward, overshoot);
    stand(this.goal, goal, forward, overshoot);
    if (course) this.point([{ at: warp }, { at: start }, ...cues.slice(1)], seconds);
  }

  /** A challenge in the making. Call it after `show`. */
  showMaking({ step, start, marker, placing }: Making, lag: Vector3): void {
    const carried = step === "carrying";
    const at = carried ? lag.add(marker.at) : new Vector3().copy(marker.at);
    if (start) stand(this.gate, start.at, start.forward, 1);
    stand(start ? this.goal : this.gate, at, marker.forward, carried ? carriedSize : 1);
    this.beam.visible = !carried;
    stand(this.bubble, at.setY(at.y + 0.8), marker.forward, Number(carried));
    this.bubble.material.color.copy(
      placing.snag ? blend("coral", "berry", 0.6) : blend("grass", "leaf", 0.6),
    );
  }

  private point(cues: Cue[], seconds: number): void {
    cues.slice(1).forEach(({ at }, leg) => {
      const { at: from, leap } = cues[leg] as Cue;
      const way = new Vector3().copy(at).sub(from);
      const count = Math.max(1, Math.round(way.length() / arrowGap));
      const aloft = leap !== undefined || way.y > 1;
      const turn: Triple = [aloft ? 0.8 : 0, Math.atan2(-way.x, -way.z), 0];
      for (let arrow = 0; arrow < count; arrow++) {
        const along = (arrow + ((seconds * 0.8) % 1)) / count;
        const spot = way.clone().multiplyScalar(along).add(from);
        spot.y = aloft
          ? spot.y + Math.sin(along * Math.PI) * (1.2 + Math.abs(way.y) * 0.6)
          : Math.max(from.y, at.y);
        spot.y += 0.1;
        this.arrows.add(spot, { turn, size: aloft ? 0.85 : 1.1, paint: aloft ? "sun" : "orange" });
      }
    });
  }
}
