import { Group, MathUtils, TorusGeometry, Vector3 } from "three";
import {
  around,
  ball,
  blend,
  block,
  model,
  pair,
  part,
  plate,
  post,
  puck,
  starPath,
  upright,
} from "../../../scene/kit.ts";
import { gauze, glow, Pool } from "../../../scene/pool.ts";
import { easing } from "../../walk/camera.ts";
import type { Solid } from "../../walk/types.ts";
import { treasuresOf } from "../calls.ts";
import type { Atlas } from "../types.ts";

function chest() {
  return [
    part(block(0.95, 0.5, 0.66), "berry", { at: [0, -0.15, 0] }),
    part(block(0.98, 0.42, 0.7, 0.19, 2), "coral", { at: [0, 0.2, 0] }),
    ...pair((side) => [part(block(0.13, 0.85, 0.74, 0.06), "sun", { at: [side * 0.3, 0.01, 0] })]),
    part(block(0.2, 0.24, 0.8, 0.04), "sun"),
  ];
}

function door({ width, depth = 1, top, bottom }: Solid) {
  const height = top - bottom;
  const face = (x: number, y: number) => ({ at: [x, y, depth / 2] as [number, number, number] });
  const bends = [0, 1, 2, 3].map((bend) =>
    part(new TorusGeometry(0.5, 0.1, 5, 6, Math.PI / 2), bend % 2 ? "sun" : "sea", {
      ...face(bend % 3 ? -1 : 1, height / 2 + (bend < 2 ? 1 : -1)),
      turn: [0, 0, Math.PI + (bend * Math.PI) / 2],
    }),
  );
  return model([
    part(block(width, height, depth, 0.1), "grape", { at: [0, height / 2, 0] }),
    part(puck(0.62, 0.1), blend("grape", "ink", 0.5), { ...face(0, height / 2), turn: upright }),
    part(ball(0.36, 5), "pink", face(0, height / 2)),
    ...bends,
  ]);
}

/** What is there to be found: the treasures, the temple's door and the piece of the staff. */
export class Finds {
  private readonly chests = new Pool(chest(), 40);
  private readonly sparks = new Pool(
    around(3, () => [
      part(plate(starPath, 0.05), "white", { at: [0, 0, 1], turn: upright, size: 0.3 }),
    ]),
    41,
    glow(),
  );
  private readonly glows = new Pool([part(post(0.6, 0.9, 0.5, 14), "sun")], 41, gauze(0.4));
  private readonly piece = model([
    part(post(0.07, 0.07, 0.6, 6), "sun", { at: [0, -0.8, 0] }),
    part(ball(0.3, 5), "pink", { size: [1, 1.5, 1] }),
  ]);
  private readonly door;
  readonly root = new Group().add(this.chests.mesh, this.sparks.mesh, this.glows.mesh, this.piece);
  private lowered?: number;

  constructor(private readonly atlas: Atlas) {
    this.door = door(atlas.level.temple.door);
    this.root.add(this.door);
  }

  /** Without `found` there is nothing to find, as in a race. */
  show(found: Set<string> | undefined, seconds: number, elapsed: number): void {
    const { door, piece } = this.atlas.level.temple;
    const open = Number(found?.has("door") ?? false);
    this.lowered = MathUtils.lerp(this.lowered ?? open, open, easing(1.2, elapsed));
    this.door.position.set(
      door.x,
      door.bottom - this.lowered * (door.top - door.bottom + 0.1),
      door.z,
    );
    for (const pool of [this.chests, this.sparks, this.glows]) pool.clear();
    const hover = (at: Vector3) => {
      this.glows.add(at);
      at.y += 1 + Math.sin(seconds * 2.5 + at.x) * 0.15;
      this.sparks.add(at, { turn: [0.3, -seconds * 2, 0] });
      return at;
    };
    for (const { id, at } of found ? treasuresOf(this.atlas) : []) {
      if (!found?.has(id))
        this.chests.add(hover(new Vector3().copy(at)), { turn: [0, seconds * 1.5, 0.1] });
    }
    this.piece.visible = found?.has("staff") === false;
    if (this.piece.visible) this.piece.position.copy(hover(new Vector3().copy(piece))).y += 0.2;
    this.piece.rotation.y = seconds * 2;
  }
}
