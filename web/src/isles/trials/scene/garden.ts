import { CircleGeometry, ConeGeometry, OctahedronGeometry, Vector3 } from "three";
import { around, blend, type Paint, type Part, part, place, scatter } from "../../../scene/kit.ts";
import { bush } from "../../../scene/themes/common.ts";
import type { Solid } from "../../walk/types.ts";
import type { Atlas } from "../types.ts";
import { outside } from "./shores.ts";

const petals = ["pink", "white", "coral", "lilac"] as const;

function patch(radius: number, paint: Paint, lift: number, sides = 14): Part {
  const shape = new CircleGeometry(radius, sides);
  return part(shape, paint, { at: [0, lift, 0], turn: [-Math.PI / 2, 0, 0] });
}

function tuft(): Part[] {
  return around(3, () => [
    part(new ConeGeometry(0.09, 0.4, 3, 1, true), blend("grass", "leaf", 0.22), {
      at: [0, 0.17, 0.13],
      turn: [0.35, 0, 0],
    }),
  ]);
}

function daisy(paint: Paint): Part[] {
  return [
    ...around(5, () => place([patch(0.1, paint, 0.12, 5)], { at: [0, 0, 0.13] })),
    part(new OctahedronGeometry(0.08), "sun", { at: [0, 0.13, 0] }),
  ];
}

/** A spot every stride or so along the marked ways, where they keep to the ground. */
export function footpaths({ islands }: Atlas): Vector3[] {
  return islands
    .flatMap(({ trails }) => trails)
    .flatMap(({ cues }) =>
      cues.slice(1).flatMap(({ at: to }, leg) => {
        const from = new Vector3().copy(cues[leg]?.at ?? to);
        const count = Math.ceil(from.distanceTo(to) / 1.7);
        return Array.from({ length: count }, (_, stride) => from.clone().lerp(to, stride / count));
      }),
    );
}

/** What lies and grows on a lawn. It is all low, since it can be walked through. */
export function garden(lawn: Solid, solids: Solid[], paths: Vector3[]): Part[] {
  const radius = lawn.width / 2;
  const standing = solids.filter(({ bottom, top }) => bottom <= lawn.top && top >= lawn.top);
  const isTaken = (x: number, z: number) =>
    standing.some((solid) => solid !== lawn && outside(solid, x, z) < 0.7);
  const trodden = paths.filter(
    ({ x, y, z }) => Math.abs(y - lawn.top) < 0.6 && outside(lawn, x, z) < -0.7,
  );
  const slabs = trodden.flatMap(({ x, z }) =>
    place([patch(0.62 + scatter(x, z) * 0.14, "sand", 0.035, 9)], {
      at: [x, lawn.top, z],
      turn: [0, x * z, 0],
    }),
  );
  const plants = Array.from({ length: Math.round(radius * radius * 0.4) }, (_, plant) => {
    const luck = (salt: number) => scatter(lawn.x + plant, lawn.z, salt);
    const [out, angle] = [Math.sqrt(luck(1)) * (radius - 0.9), plant * 2.4];
    const at = new Vector3(
      lawn.x + Math.sin(angle) * out,
      lawn.top,
      lawn.z + Math.cos(angle) * out,
    );
    if (isTaken(at.x, at.z) || trodden.some((spot) => spot.distanceTo(at) < 2)) return [];
    const grow = () => {
      if (out > radius - 2 && luck(2) < 0.5)
        return bush(blend("grass", "leaf", 0.4), blend("grass", "sun", 0.15));
      if (luck(2) < 0.3 && out < radius - 3)
        return [patch(0.7 + luck(4) * 0.8, blend("grass", "sun", 0.17), 0.015)];
      return luck(3) < 0.4 ? daisy(petals[plant % petals.length] ?? "pink") : tuft();
    };
    return place(grow(), { at: at.toArray(), turn: [0, luck(5) * 6, 0], size: 1.25 });
  });
  return [...slabs, ...plants.flat()];
}
