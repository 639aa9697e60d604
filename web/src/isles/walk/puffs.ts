import { MeshLambertMaterial, Vector3 } from "three";
import type { Xyz } from "../../api/protocol.ts";
import { ball, type Paint, part } from "../../scene/kit.ts";
import { Pool } from "../../scene/pool.ts";

interface Puff {
  at: Vector3;
  velocity: Vector3;
  paint: Paint;
  size: number;
  age: number;
}

const most = 70;
const lifeSeconds = 0.6;

/** Dust, spray and sparks, which swell and then shrink away. */
export class Puffs {
  private readonly pool = new Pool(
    [part(ball(1, 6), "white")],
    most,
    new MeshLambertMaterial({ emissive: 0x555555 }),
  );
  readonly mesh = this.pool.mesh;
  private puffs: Puff[] = [];

  /** A ring of them, flung outwards and upwards at these speeds. */
  burst(at: Xyz, count: number, { out = 3, up = 0.6, size = 0.2 }, paint: Paint = "white"): void {
    for (let puff = 0; puff < count && this.puffs.length < most; puff++) {
      const angle = ((puff + Math.random()) / count) * Math.PI * 2;
      const rise = up * (0.5 + Math.random());
      const velocity = new Vector3(Math.sin(angle) * out, rise, Math.cos(angle) * out);
      this.puffs.push({ at: new Vector3().copy(at), velocity, paint, size, age: 0 });
    }
  }

  update(seconds: number): void {
    this.pool.clear();
    this.puffs = this.puffs.filter((puff) => {
      puff.age += seconds / lifeSeconds;
      if (puff.age >= 1) return false;
      puff.at.addScaledVector(puff.velocity, seconds * (1 - puff.age));
      const size = puff.size * Math.sin(Math.sqrt(puff.age) * Math.PI);
      this.pool.add(puff.at, { size, paint: puff.paint });
      return true;
    });
  }
}
