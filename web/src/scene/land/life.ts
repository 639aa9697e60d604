import { type Box3, Group, MathUtils, MeshLambertMaterial, Vector3 } from "three";
import { ball, colourOf, part, scatter } from "../kit.ts";
import { seaArm } from "../pieces/kraken.ts";
import { beside, Pool } from "../pool.ts";
import type { Theme } from "../themes/theme.ts";
import { type Horizon, onHorizon } from "./horizon.ts";

const clouds = 9;
const mostAfloat = 5;
const arms = 5;

function cloudPool({ sky }: Theme): Pool {
  const puffs = [
    part(ball(1.1, 12), "white", { at: [0, 0.25, 0] }),
    part(ball(0.8), "white", { at: [-1.2, 0, 0.1] }),
    part(ball(0.85), "white", { at: [1.15, 0, 0.2] }),
    part(ball(0.55), "white", { at: [2, -0.15, 0.1] }),
  ];
  const emissive = colourOf(sky.cloud).multiplyScalar(0.62);
  const color = colourOf(sky.cloud).multiplyScalar(0.42);
  return new Pool(puffs, clouds, new MeshLambertMaterial({ color, emissive, fog: false }));
}

/** What moves by itself: clouds, boats, wings or snow, and the Kraken's arms among the islands. */
export class Life {
  readonly root = new Group();
  private readonly clouds: Pool;
  private readonly air: Pool;
  private readonly afloat: Pool[];
  private readonly arms = new Pool(seaArm(), arms);
  private readonly pools: Pool[];

  /** `waters` are spots with room to float, the most visible first. */
  constructor(
    private readonly theme: Theme,
    private readonly bounds: Box3,
    private readonly waters: Vector3[],
    private readonly horizon?: Horizon,
  ) {
    this.clouds = cloudPool(theme);
    this.air = new Pool(theme.air.prop(), 90);
    this.afloat = theme.afloat.map((prop) => new Pool(prop(), mostAfloat));
    this.pools = [this.clouds, this.air, this.arms, ...this.afloat];
    this.root.add(...this.pools.map((pool) => pool.mesh));
  }

  /** `menace` is the share of its health that the Kraken has left. */
  update(seconds: number, menace: number): void {
    for (const pool of this.pools) pool.clear();
    this.drift(seconds);
    this.float(seconds, Math.ceil(menace * arms));
    if (this.theme.air.flies) this.fly(seconds);
    else if (seconds > 0) this.snow(seconds);
  }

  /** A spot over the board, each of whose sides runs from 0 to 1. */
  private over(across: number, along: number, height: number): Vector3 {
    const { min, max } = this.bounds;
    const { lerp } = MathUtils;
    return new Vector3(lerp(min.x, max.x, across), height, lerp(min.z, max.z, along));
  }

  private drift(seconds: number): void {
    for (let cloud = 0; cloud < clouds; cloud++) {
      const size = 0.7 + scatter(cloud, 1) * 0.8;
      if (this.horizon) {
        const across = ((cloud / clouds + seconds / 500) % 1) * 5 - 2.5;
        const at = onHorizon(this.horizon, across, 3, 1.2 + ((cloud * 4) % 7) * 1.1);
        this.clouds.add(at, { size: size * Math.min(1, (2.5 - Math.abs(across)) * 3) });
      } else {
        // A floating island has them round its foot.
        const angle = (cloud / clouds + seconds / 400) * Math.PI * 2;
        const at = this.over(0.5 + Math.cos(angle) * 0.72, 0.5 + Math.sin(angle) * 0.85, -1.2);
        this.clouds.add(at, { size });
      }
    }
  }

  private float(seconds: number, armsUp: number): void {
    this.waters.forEach((spot, order) => {
      const sway = Math.sin(seconds * 1.2 + order * 2);
      const turn = Math.floor(order / 2);
      if (order % 2 === 0 && turn < armsUp) {
        const size = 1 + 0.06 * sway;
        this.arms.add(beside(spot, 0, -0.02), { size, turn: [0, order * 2 + sway * 0.5, 0] });
      } else if (order % 2 === 1 && turn < mostAfloat) {
        this.afloat[turn % this.afloat.length]?.add(beside(spot, sway * 0.12, sway * 0.04), {
          turn: [0, scatter(order, 2) - 0.5, sway * 0.07],
        });
      }
    });
  }

  private fly(seconds: number): void {
    const { paints } = this.theme.air;
    for (let flyer = 0; flyer < paints.length * 2 + 2; flyer++) {
      const angle = seconds * (0.3 + scatter(flyer, 3) * 0.2) + flyer * 2;
      const centre = this.over(scatter(flyer, 4), scatter(flyer, 5) * 1.2 - 0.1, 4.2);
      const at = beside(
        centre,
        Math.cos(angle) * 4,
        Math.sin(angle * 3) * 0.4,
        Math.sin(angle) * 4,
      );
      const flap = 0.4 + Math.sin(seconds * 9 + flyer);
      const paint = paints[flyer % paints.length];
      this.air.add(at, {
        size: [0.75, 0.4 + Math.abs(flap) * 0.8, 0.75],
        turn: [0, -angle, 0],
        paint,
      });
    }
  }

  private snow(seconds: number): void {
    for (let flake = 0; flake < 90; flake++) {
      const fallen = (seconds / 9 + scatter(flake, 6)) % 1;
      const at = this.over(
        scatter(flake, 7) * 1.4 - 0.2,
        scatter(flake, 8) * 1.5 - 0.1,
        9 - fallen * 9,
      );
      this.air.add(beside(at, Math.sin(seconds + flake) * 0.5), { size: Math.min(1, fallen * 8) });
    }
  }
}
