import { Group, TorusGeometry, type Vector3 } from "three";
import { ball, blend, block, type Part, part, plate, upright } from "../../scene/kit.ts";
import { gauze, glow, Pool } from "../../scene/pool.ts";
import type { Bolt, Cube, Element } from "../wire.ts";
import type { Live } from "./bout.ts";
import { spotOf } from "./controls.ts";
import { elementColours, elementPaths, elements } from "./elements.ts";
import { onWall } from "./place.ts";

const tail = 7;

/** What stands in the gate while there is no duel. */
const display: Cube[] = Array.from({ length: 16 }, (_, id) => ({
  id,
  element: elements[(id * 7 + (id >> 2) * (id >> 1)) % 3] ?? "fire",
  lift: 0,
  speed: 0,
}));

function cube(element: Element): Part[] {
  const colour = elementColours[element];
  const symbol = (paint: Parameters<typeof part>[1], size: number, y: number, z: number) =>
    part(plate(elementPaths[element], 0.06), paint, { at: [0, y, z], turn: upright, size });
  return [
    part(block(0.96, 0.96, 0.96, 0.16, 2), colour),
    symbol(blend(colour, "ink", 0.55), 0.66, -0.035, 0.46),
    symbol("white", 0.64, 0, 0.49),
  ];
}

/** The cubes, and the spells on their way to them. */
export class WallModel {
  private readonly cubes = new Map(elements.map((each) => [each, new Pool(cube(each), 16)]));
  private readonly balls = new Pool([part(ball(1, 10), "white")], 120, glow());
  private readonly halos = new Pool([part(ball(1, 12), "white")], 16, gauze(0.35));
  private readonly marks = new Pool([part(new TorusGeometry(1, 0.09, 4, 20), "white")], 16, glow());
  private readonly pools = [...this.cubes.values(), this.balls, this.halos, this.marks];
  readonly root = new Group().add(...this.pools.map(({ mesh }) => mesh));

  /** `handOf` says where a mage's spells leave from. */
  update(live: Live | undefined, handOf: (mage: number) => Vector3, seconds: number): void {
    for (const pool of this.pools) pool.clear();
    (live?.sight.duel.cubes ?? display).forEach(({ id, element, lift }, place) => {
      const { x, y } = spotOf(place);
      const chosen = live?.sight.chain.includes(place);
      // A new cube grows out of the lintel.
      const grown = Math.min(1, Math.max(0, (460 - y - lift) / 100));
      const size = grown * (chosen ? 1.04 + 0.03 * Math.sin(seconds * 12) : 1);
      const at = onWall(x, y + lift);
      at.z += chosen ? -0.32 : -0.5;
      const roll = lift > 0 ? Math.sin(id) * 0.08 : 0;
      this.cubes.get(element)?.add(at, { size, turn: [0, 0, roll] });
    });
    for (const side of [-1, 1]) {
      const flame = onWall(200 + side * 240, 505);
      this.orb(flame.setZ(flame.z - 0.4), 0.26 + 0.03 * Math.sin(seconds * 9 + side), "fire");
    }
    if (!live) return;
    for (const bolt of live.sight.duel.bolts) {
      this.fly(bolt, handOf(bolt.mage), bolt.flown / (live.rules.flightTicks * 100), live);
    }
  }

  orb(at: Vector3, size: number, element: Element): void {
    const paint = element === "arcane" ? "lilac" : elementColours[element];
    this.balls.add(at, { size: size * 0.7, paint: blend(paint, "white", 0.6) });
    this.halos.add(at, { size: size * 1.25, paint });
  }

  // A ring closes on the spot where it will land, so that both mages can see what is taken.
  private fly({ cast, great, mage }: Bolt, hand: Vector3, along: number, { news }: Live): void {
    const to = onWall(cast.x, cast.y);
    const spotAt = (share: number) => {
      const spot = hand.clone().lerp(to, share);
      return spot.set(spot.x, spot.y + Math.sin(share * Math.PI) * 0.7, spot.z + 0.4);
    };
    const size = great ? 0.3 + along * 0.9 : 0.24;
    this.orb(spotAt(along), size, cast.element);
    for (let puff = 1; puff <= tail && along > puff * 0.04; puff++) {
      const paint = blend(elementColours[cast.element], "white", puff % 2 ? 0 : 0.4);
      this.balls.add(spotAt(along - puff * 0.04), { size: size * 0.7 * (1 - puff / 8), paint });
    }
    const paint = mage === news.side ? "white" : "berry";
    this.marks.add(to.setZ(to.z + 0.25), { size: 0.5 - along * 0.3, paint });
  }
}
