import { Group, TorusGeometry, Vector3 } from "three";
import { block, type Paint, part, plate, starPath, upright } from "../../scene/kit.ts";
import { gauze, glow, Pool } from "../../scene/pool.ts";
import type { Impact } from "../wire.ts";
import { spotOf } from "./controls.ts";
import { elementColours } from "./elements.ts";
import { onWall } from "./place.ts";

type Kind = "shard" | "star" | "ring" | "flash";

interface Spark {
  kind: Kind;
  from: Vector3;
  speed: Vector3;
  paint: Paint;
  size: number;
  born: number;
  life: number;
}

// A chain goes off one cube after another.
const fuseMs = 35;

function anyWay(speed: number): Vector3 {
  const way = new Vector3().randomDirection();
  return way.set(way.x, way.y + 0.6, Math.abs(way.z) + 0.2).multiplyScalar(speed);
}

/** All that flies off the wall. Each spark's place is worked out from its age. */
export class Sparks {
  private readonly pools: Record<Kind, Pool> = {
    shard: new Pool([part(block(1, 1, 1, 0.2), "white")], 180),
    star: new Pool([part(plate(starPath), "white", { turn: upright })], 60, glow()),
    ring: new Pool([part(new TorusGeometry(1, 0.05, 4, 32), "white")], 8, gauze(0.8)),
    flash: new Pool([part(block(1, 1, 1, 0.15), "white")], 32, gauze(0.85)),
  };
  readonly root = new Group().add(...Object.values(this.pools).map(({ mesh }) => mesh));
  private sparks: Spark[] = [];

  /** With `calm` the cubes only flash. */
  burst({ bolt, places, burst }: Impact, now: number, calm: boolean): void {
    const hit = onWall(bolt.cast.x, bolt.cast.y);
    const force = 2.5 + places.length * 0.35;
    const add = (kind: Kind, count: number, spark: Partial<Spark>, speed = 0) => {
      for (let made = 0; made < count && (kind === "flash" || !calm); made++) {
        const plain = { from: hit, paint: "white" as Paint, size: 1, born: now, life: 900 };
        this.sparks.push({ ...plain, kind, speed: anyWay(speed), ...spark });
      }
    };
    if (places.length === 0) add("shard", 6, { paint: "slate", size: 0.16, life: 450 }, 1.5);
    places.forEach((place, order) => {
      const { x, y } = spotOf(place);
      const from = onWall(x, y);
      const born = now + order * fuseMs;
      const paint = elementColours[burst[order] ?? "fire"];
      add("flash", 1, { from: from.clone().setZ(from.z - 0.4), life: 170 + order * fuseMs });
      add("shard", 7, { from, born, paint, size: 0.3 }, force);
      if (places.length >= 4) add("star", 2, { from, born, paint: "sun", size: 0.55 }, force * 1.3);
    });
    for (let wave = 0; wave < Math.min(4, Math.floor(places.length / 3)); wave++) {
      const paint = wave % 2 ? "sun" : "white";
      add("ring", 1, { born: now + wave * 110, paint, size: 1 + places.length * 0.4, life: 500 });
    }
  }

  update(now: number): void {
    for (const pool of Object.values(this.pools)) pool.clear();
    this.sparks = this.sparks.filter(({ born, life }) => now < born + life);
    for (const { kind, from, speed, paint, size, born, life } of this.sparks) {
      const seconds = (now - born) / 1000;
      const age = (now - born) / life;
      if (age < 0) continue;
      const at = from.clone().addScaledVector(speed, seconds);
      if (kind === "ring") {
        this.pools.ring.add(at.setZ(at.z + 0.3), { paint, size: size * Math.sqrt(age) });
      } else if (kind === "flash") {
        this.pools.flash.add(at, { size: 1 + 0.25 * Math.sin(age * 2.6) });
      } else {
        at.y -= 5 * seconds ** 2;
        const tumble = kind === "shard" ? speed.x * seconds * 3 : 0;
        const turn = [tumble, tumble, speed.y * seconds * 2] as const;
        this.pools[kind].add(at, { paint, size: size * (1 - age ** 3), turn: [...turn] });
      }
    }
  }
}
