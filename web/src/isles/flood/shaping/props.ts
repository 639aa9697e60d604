import { Group, IcosahedronGeometry, Vector3 } from "three";
import { around, blend, block, type Paint, part, post, scatter } from "../../../scene/kit.ts";
import { Pool } from "../../../scene/pool.ts";
import { cottage } from "../../../scene/themes/common.ts";
import type { ShoreView } from "../types.ts";
import { unitsPerMetre } from "./relief.ts";

const growMs = 350;
const roofs: Paint[] = ["coral", "orange", "grape", "berry"];

const crown = (radius: number, paint: Paint, height: number, squash = 1) =>
  part(new IcosahedronGeometry(radius, 0), paint, { at: [0, height, 0], size: [1, squash, 1] });

const tree = () => [
  part(post(0.14, 0.1, 0.6, 4), "wood"),
  crown(0.68, blend("grass", "leaf", 0.6), 1.05, 1.15),
];

const mangrove = () => [
  ...around(3, () => [
    part(post(0.07, 0.07, 0.9, 3), "wood", { at: [0, -0.1, 0.4], turn: [-0.5, 0, 0] }),
  ]),
  crown(0.78, blend("leaf", "sea", 0.14), 0.95, 0.62),
];

/** From 0 to 1, by way of a little more. */
function overshoot(share: number): number {
  const left = Math.min(1, share) - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}

/** What stands on the cells: houses, trees, mangroves and dams. Each springs up when it is made. */
export class Props {
  readonly root = new Group();
  private readonly houses = roofs.map((roof) => new Pool(cottage("white", roof), 20));
  private readonly trees = new Pool(tree(), 900);
  private readonly mangroves = new Pool(mangrove(), 400);
  private readonly dams = new Pool([part(block(1.08, 4, 1.08, 0.14), "white")], 350);
  private readonly pools = [...this.houses, this.trees, this.mangroves, this.dams];
  private readonly changedAt: number[] = [];
  private covers = "";

  constructor(
    private readonly size: number,
    private readonly calm: boolean,
  ) {
    for (const { mesh } of this.pools) {
      mesh.castShadow = true;
      this.root.add(mesh);
    }
  }

  show({ covers, land }: ShoreView, now: number): void {
    for (const pool of this.pools) pool.clear();
    const isFirst = !this.covers;
    land.forEach((metres, cell) => {
      const cover = covers[cell] as string;
      if (cover === "g" || cover === "c") return;
      if (cover !== this.covers[cell]) this.changedAt[cell] = isFirst || this.calm ? -growMs : now;
      this.put(cover, cell, metres, overshoot((now - (this.changedAt[cell] ?? 0)) / growMs));
    });
    this.covers = covers;
  }

  private put(cover: string, cell: number, metres: number, grown: number): void {
    const [column, row] = [cell % this.size, Math.floor(cell / this.size)];
    const middle = (this.size - 1) / 2;
    const at = new Vector3(column - middle, metres * unitsPerMetre, row - middle);
    const luck = scatter(column, row);
    if (cover === "d") {
      const paint = blend("sky", "slate", 0.22 + luck * 0.16);
      this.dams.add(at.setY(at.y - 3.3 + grown * 1.5), { paint });
    } else if (cover === "t") {
      if (column % 3 !== 1 || row % 3 !== 0) return;
      const size = 1.2 + scatter(row, column) * 0.3;
      this.houses[Math.floor(luck * roofs.length)]?.add(at, { size, turn: [0, luck * 0.8, 0] });
    } else if ((column + row) % 2 === 0) {
      const height = { f: grown, s: grown * 0.5, m: 0.5 + grown * 0.6 }[cover] ?? 0;
      at.x += (luck - 0.5) * 0.5;
      (cover === "f" ? this.trees : this.mangroves).add(at, {
        size: height * (0.85 + scatter(row, column) * 0.4),
        turn: [0, luck * 6, 0],
        paint: blend("white", "sun", luck * 0.5),
      });
    }
  }
}
