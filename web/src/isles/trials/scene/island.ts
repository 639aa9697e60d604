import { Mesh } from "three";
import { grounded, merge, place, toyMaterial } from "../../../scene/kit.ts";
import type { Solid } from "../../walk/types.ts";
import type { Atlas, Island } from "../types.ts";
import { buildings } from "./buildings.ts";
import { footpaths, garden } from "./garden.ts";
import { nature } from "./nature.ts";
import { sheerMaterial } from "./sheer.ts";

const looks = { ...nature, ...buildings };

/** One island as two meshes: its poles and trees, and all the rest. */
export function buildIsland(island: Island, atlas: Atlas): Mesh[] {
  const solids = atlas.islands.flatMap((each) => each.solids);
  const paths = footpaths(atlas);
  const build = (solid: Solid) => {
    const { look, x, z, width, depth = width, bottom, top } = solid;
    const size = { ...solid, depth, height: top - bottom, radius: width / 2 };
    const built = (looks[look] ?? looks.block)?.(size) ?? [];
    if (size.height > 2 && bottom > 0) grounded(built, 1.4);
    const grassy = look === "lawn" || look === "cliff";
    return [
      ...place(built, { at: [x, bottom, z] }),
      ...(grassy ? garden(solid, solids, paths) : []),
    ];
  };
  return [toyMaterial, sheerMaterial].flatMap((material) => {
    const isPole = ({ width, depth = 0 }: Solid) => Math.max(width, depth) < 1;
    const own = island.solids.filter((solid) => isPole(solid) === (material === sheerMaterial));
    if (own.length === 0) return [];
    const mesh = new Mesh(merge(own.flatMap(build)), material);
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  });
}
