import { CircleGeometry, type Mesh } from "three";
import {
  around,
  blend,
  grounded,
  model,
  type Part,
  part,
  place,
  post,
  scatter,
} from "../../../scene/kit.ts";
import { bush, flowers } from "../../../scene/themes/common.ts";
import { tropical } from "../../../scene/themes/tropical.ts";
import type { Island, Solid } from "../types.ts";
import { buildings } from "./buildings.ts";
import { nature } from "./nature.ts";
import { outside } from "./shores.ts";

export interface Size extends Solid {
  depth: number;
  height: number;
  radius: number;
}
export type Look = (size: Size) => Part[];

const looks = { ...nature, ...buildings };
const flat: [number, number, number] = [-Math.PI / 2, 0, 0];

function tuft(): Part[] {
  const blade = blend("grass", "leaf", 0.35);
  return around(3, () => [
    part(post(0.08, 0.01, 0.42, 3), blade, { at: [0, 0, 0.07], turn: [0.35, 0, 0] }),
  ]);
}

/** What grows on a lawn. It is all low, since it can be walked through. */
function garden(lawn: Solid, solids: Solid[]): Part[] {
  const radius = lawn.width / 2;
  const standing = solids.filter(({ bottom, top }) => bottom <= lawn.top && top >= lawn.top);
  return Array.from({ length: Math.round(radius * radius * 0.45) }, (_, plant) => {
    const luck = (salt: number) => scatter(lawn.x + plant, lawn.z, salt);
    const [out, angle] = [Math.sqrt(luck(1)) * (radius - 0.9), plant * 2.4];
    const [x, z] = [lawn.x + Math.sin(angle) * out, lawn.z + Math.cos(angle) * out];
    if (standing.some((solid) => solid !== lawn && outside(solid, x, z) < 0.7)) return [];
    const grow = () => {
      if (out > radius - 2.2 && luck(2) < 0.55)
        return bush(blend("grass", "leaf", 0.55), blend("grass", "leaf", 0.3));
      if (luck(2) < 0.2 && out < radius - 3) {
        const lift = 0.012 + (plant % 7) * 0.002;
        return [
          part(new CircleGeometry(0.8 + luck(4) * 0.6, 12), tropical.patch, {
            at: [0, lift, 0],
            turn: flat,
          }),
        ];
      }
      return luck(3) < 0.4 ? flowers(["pink", "white", "sun"]) : tuft();
    };
    return place(grow(), { at: [x, lawn.top, z], turn: [0, luck(5) * 6, 0], size: 1.25 });
  }).flat();
}

/** One island as one mesh. `solids` are those of every island. */
export function buildIsland(island: Island, solids: Solid[]): Mesh {
  const parts = island.solids.flatMap((solid) => {
    const { look, x, z, width, depth = width, bottom, top } = solid;
    const size = { ...solid, depth, height: top - bottom, radius: width / 2 };
    const built = (looks[look] ?? looks.block)?.(size) ?? [];
    if (size.height > 2 && bottom > 0) grounded(built, 1.4);
    const grassy = look === "lawn" || look === "cliff";
    return [...place(built, { at: [x, bottom, z] }), ...(grassy ? garden(solid, solids) : [])];
  });
  const mesh = model(parts);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}
