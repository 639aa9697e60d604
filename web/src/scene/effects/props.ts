import {
  BackSide,
  CircleGeometry,
  CylinderGeometry,
  Group,
  TorusGeometry,
  type Vector3,
} from "three";
import { crewShapes } from "../../ui/crews.ts";
import {
  around,
  ball,
  blend,
  block,
  type Paint,
  type Part,
  pair,
  part,
  place,
  plate,
  post,
  puck,
  scatter,
  starPath,
  type Triple,
  turned,
  upright,
} from "../kit.ts";
import { arrowPath, chevronPath } from "../land/tiles.ts";
import { beside, gauze, glow, Pool } from "../pool.ts";

const flat: Triple = [-Math.PI / 2, 0, 0];
const facingUp: Triple = [0.8, 0, 0];
const iron = blend("slate", "ink", 0.35);
const steel = blend("sky", "white", 0.3);

function anvil(): Part[] {
  return [
    part(block(1.3, 0.24, 0.9, 0.08), iron, { at: [0, 0.12, 0] }),
    part(block(0.62, 0.5, 0.55, 0.1), iron, { at: [0, 0.42, 0] }),
    part(block(1.5, 0.42, 0.8, 0.1), blend("slate", "sky", 0.25), { at: [0.1, 0.82, 0] }),
    part(post(0.22, 0.05, 0.7), "slate", { at: [-0.6, 0.82, 0], turn: [0, 0, Math.PI / 2] }),
  ];
}

function trophy(): Part[] {
  const cup: [number, number][] = [
    [0.28, 0.15],
    [0.09, 0.3],
    [0.1, 0.48],
    [0.42, 0.7],
    [0.52, 1.2],
    [0.42, 1.2],
    [0, 0.85],
  ];
  return [
    part(puck(0.4, 0.18), "berry"),
    part(turned(cup, 14), "sun"),
    ...pair((side) => [
      part(new TorusGeometry(0.2, 0.06, 5, 10), "sun", { at: [side * 0.54, 0.9, 0] }),
    ]),
  ];
}

function fightRing(): Part[] {
  const corners = around(4, () => [
    part(post(0.13, 0.13, 0.75), "white", { at: [1.9, 0, 1.9] }),
    part(ball(0.2, 8), "berry", { at: [1.9, 0.8, 1.9] }),
  ]);
  return [
    part(puck(3.05, 0.5, 28), "berry", { at: [0, -0.5, 0] }),
    part(puck(2.85, 0.14, 28), "white", { at: [0, -0.03, 0] }),
    part(puck(2.55, 0.1, 28), "sand", { at: [0, 0.06, 0] }),
    part(plate(starPath, 0), "orange", { at: [0, 0.16, 0], size: 3 }),
    ...around(16, (index) => [
      part(ball(0.14, 6), index % 2 ? "white" : "sun", { at: [2.98, -0.12, 0] }),
    ]),
    ...corners,
  ];
}

function sword(): Part[] {
  return [
    part(plate("M12 0L15.5 4V24H8.5V4Z", 0.04), steel, {
      at: [0, 0.85, 0],
      turn: upright,
      size: 1.2,
    }),
    part(block(0.62, 0.14, 0.2), "sun", { at: [0, 0.24, 0] }),
    part(post(0.08, 0.08, 0.36, 6), "wood", { at: [0, -0.15, 0] }),
  ];
}

function shield(): Part[] {
  const parts = [
    part(puck(0.6, 0.1), steel),
    part(puck(0.48, 0.16), "deep"),
    part(plate(starPath, 0.04), "sun", { at: [0, 0.16, 0], size: 0.6 }),
  ];
  return place(parts, { turn: upright });
}

function vortex(): Part[] {
  return around(3, (arm) => [
    part(new TorusGeometry(0.75, 0.11, 4, 10, 3.4), arm === 0 ? "white" : "pink", {
      at: [0.4, 0, 0],
      turn: flat,
    }),
  ]);
}

/** Everything that an effect can put on the stage. Each costs a draw call only while it shows. */
export class Props {
  readonly root = new Group();
  private readonly pools: Pool[] = [];
  readonly stars = this.pool([part(plate(starPath), "white", { turn: facingUp })], 170, glow());
  readonly hearts = this.pool(
    [part(plate(crewShapes.heart, 0.1, 3), "white", { turn: facingUp })],
    36,
    glow(),
  );
  readonly chevrons = this.pool(
    [part(plate(chevronPath, 0.1), "white", { turn: upright })],
    12,
    glow(),
  );
  readonly puffs = this.pool([part(ball(0.3, 7), "white")], 60);
  readonly dots = this.pool(
    [part(new CircleGeometry(0.2, 10), "white", { turn: flat })],
    400,
    glow(),
  );
  readonly halos = this.pool(
    [part(new TorusGeometry(1.1, 0.11, 4, 20), "white", { turn: flat })],
    40,
    glow(),
  );
  readonly beams = this.pool(
    [part(new CylinderGeometry(1.3, 0.9, 7, 16, 1, true), "white", { at: [0, 3.5, 0] })],
    24,
    Object.assign(gauze(0.5), { side: BackSide }),
  );
  readonly arrows = this.pool(
    [part(plate(arrowPath, 0), "white", { size: 1.4 }), part(plate(arrowPath, 0), "berry")],
    4,
    // They show through whatever stands on the next tile.
    Object.assign(glow(), { depthTest: false, transparent: true }),
  );
  readonly pointers = this.pool(
    [
      part(post(0.04, 0.5, 0.7, 4), "white"),
      part(post(0.5, 0.04, 0.25, 4), "white", { at: [0, 0.7, 0] }),
    ],
    2,
  );
  readonly vortices = this.pool(vortex(), 6, glow());
  readonly anvils = this.pool(anvil(), 6);
  readonly trophies = this.pool(trophy(), 6);
  readonly fightRing = this.pool(fightRing(), 1);
  readonly swords = this.pool(sword(), 1);
  readonly shields = this.pool(shield(), 1);
  readonly shots = this.pool([part(ball(0.42), iron)], 18);
  readonly plinths = this.pool([part(puck(1, 1, 24), "white", { at: [0, -1, 0] })], 21);

  private pool(...made: ConstructorParameters<typeof Pool>): Pool {
    const pool = new Pool(...made);
    this.pools.push(pool);
    this.root.add(pool.mesh);
    return pool;
  }

  clear(): void {
    for (const pool of this.pools) pool.clear();
  }

  /** A fountain of stars, at an `age` from 0 to 1. */
  burst(feet: Vector3, paints: Paint[], age: number, scale = 1): void {
    for (let spark = 0; spark < 14 && age > 0 && age < 1; spark++) {
      const angle = spark * 2.4 + age * 0.5;
      const reach = (1 - (1 - age) ** 3) * (1.1 + scatter(spark, 1) * 1.2) * scale;
      const height = (0.8 + age * (3 + scatter(spark, 2) * 3) - age * age * 3.5) * scale;
      this.stars.add(beside(feet, Math.cos(angle) * reach, height, Math.sin(angle) * reach), {
        size: Math.min(1, (1 - age) * 3) * (0.3 + scatter(spark, 3) * 0.3) * scale,
        turn: [0, Math.sin(angle + age * 6), 0],
        paint: paints[spark % paints.length],
      });
    }
  }

  /** A ring of dust that spreads and thins. */
  dust(feet: Vector3, age: number, scale = 1): void {
    for (let puff = 0; puff < 7 && age > 0 && age < 1; puff++) {
      const reach = (0.6 + Math.sqrt(age) * 0.7) * scale;
      const at = beside(
        feet,
        Math.cos(puff * 0.9) * reach,
        0.15 + age * 0.3,
        Math.sin(puff * 0.9) * reach,
      );
      this.puffs.add(at, { size: (1 - age) * scale });
    }
  }
}
