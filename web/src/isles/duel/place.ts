import {
  BackSide,
  BufferAttribute,
  CircleGeometry,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  OctahedronGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import {
  ball,
  blend,
  block,
  colourOf,
  grounded,
  merge,
  model,
  type Paint,
  type Part,
  pair,
  part,
  place,
  post,
  puck,
  scatter,
  upright,
} from "../../scene/kit.ts";
import { glow } from "../../scene/pool.ts";
import { bush, crag, flowers, lighthouse, rock } from "../../scene/themes/common.ts";
import { tropical } from "../../scene/themes/tropical.ts";

// The duelling ground is in metres, with a pupil in VR standing on the origin. A cube is one wide.

export const wallZ = -7;
export const wallFoot = 0.6;

/** A spot on the wall's face, from the simulation's hundredths of a cube. */
export function onWall(x: number, y: number): Vector3 {
  return new Vector3(x / 100 - 2, wallFoot + y / 100, wallZ);
}

const stone = blend("lilac", "cream", 0.55);
const darkStone = blend("lilac", "slate", 0.5);
const lawn = blend("grass", "sea", 0.2);

function palm(): Part[] {
  return tropical.trees[0]?.() ?? [];
}

/** The gate that holds the wall. Its lintel hides the cubes that are still to fall. */
function gate(): Part[] {
  const pillar = (side: number) => [
    ...[0, 1, 2, 3].map((row) =>
      part(block(0.62, 1.02, 1.35, 0.1), row % 2 ? stone : blend(stone, "lilac", 0.35), {
        at: [side * 2.36, 1.1 + row, -0.5],
      }),
    ),
    part(block(0.95, 0.7, 1.6, 0.12), darkStone, { at: [side * 2.45, 0.3, -0.5] }),
    part(post(0.22, 0.42, 0.35), "sun", { at: [side * 2.4, 5.15, -0.4] }),
  ];
  return [
    ...pair(pillar),
    part(block(4.3, 0.62, 1.5, 0.1), darkStone, { at: [0, 0.28, -0.5] }),
    part(block(5.7, 0.55, 1.4, 0.14), stone, { at: [0, 4.92, -0.5] }),
    part(block(4.4, 4.4, 0.2), "ink", { at: [0, 2.6, -1.12] }),
    ...[-1.5, -0.5, 0.5, 1.5].map((x) => part(ball(0.1, 8), "sun", { at: [x, 4.92, 0.2] })),
  ];
}

function island(): Part[] {
  const dotted = (count: number, seed: number, prop: () => Part[], size: number) =>
    Array.from({ length: count }, (_, index) => {
      const side = index % 2 ? 1 : -1;
      const angle = 0.55 + (index / count) * 1.9 + scatter(index, seed) * 0.3;
      const far = 6.2 + scatter(seed, index) * 2.6;
      const at = [side * Math.sin(angle) * far, 0, -Math.cos(angle) * far - 0.5] as const;
      return place(grounded(prop()), { at: [...at], turn: [0, index, 0], size });
    }).flat();
  return [
    part(puck(11.4, 0.05, 28), "white", { at: [0, -0.75, 0] }),
    part(puck(10.8, 0.35, 28), "sand", { at: [0, -0.75, 0] }),
    part(puck(9.6, 0.45, 28), lawn, { at: [0, -0.5, 0] }),
    part(puck(5.5, 0.06, 28), darkStone, { at: [0, -0.08, 0.6] }),
    part(puck(5.2, 0.06, 28), stone, { at: [0, -0.06, 0.6] }),
    part(new TorusGeometry(3.2, 0.05, 4, 40), "sun", { at: [0, 0, 0.6], turn: upright }),
    ...dotted(4, 1, palm, 1.9),
    ...dotted(12, 2, () => bush("leaf", "grass"), 1.3),
    ...dotted(6, 3, () => rock(darkStone), 1.3),
    ...dotted(14, 4, () => flowers(["pink", "white", "sun"]), 1.2),
  ];
}

function farIslands(): Part[] {
  const islet = (x: number, z: number, size: number, crown: Part[]) =>
    place([part(puck(1.7, 0.12), "sand"), ...crag(darkStone, lawn, crown)], {
      at: [x, -0.8, z],
      size,
    });
  return [
    ...islet(-19, -34, 3.2, lighthouse("berry")),
    ...islet(22, -38, 3.4, palm()),
    ...islet(-34, -8, 3, palm()),
    ...islet(32, 6, 2.6, palm()),
    ...islet(-6, 30, 3, palm()),
  ];
}

/** A shape whose colour follows from where each corner is. */
function shaded(shape: Part, colourAt: (spot: Vector3) => Paint): Part {
  const spots = shape.getAttribute("position");
  const colours = Array.from({ length: spots.count }, (_, corner) =>
    colourOf(colourAt(new Vector3().fromBufferAttribute(spots, corner))).toArray(),
  );
  return shape.setAttribute("color", new BufferAttribute(new Float32Array(colours.flat()), 3));
}

function dusk(): Mesh[] {
  const sky = shaded(new SphereGeometry(90, 12, 40), ({ y }) =>
    blend("sand", "pink", MathUtils.smoothstep(y, -2, 6))
      .lerp(colourOf("lilac"), MathUtils.smoothstep(y, 4, 15))
      .lerp(colourOf("grape"), MathUtils.smoothstep(y, 12, 50)),
  );
  const sea = shaded(new CircleGeometry(90, 24).rotateX(-Math.PI / 2), (spot) =>
    spot.length() < 1 ? "sea" : blend("deep", "pink", 0.45),
  ).translate(0, -0.8, 0);
  const lights = Array.from({ length: 70 }, (_, index) => {
    const star = part(new OctahedronGeometry(0.2 + scatter(index, 5) * 0.25), "cream", {
      at: [0, 10 + scatter(index, 6) * 36, -70],
    });
    return place([star], { turn: [0, index * 2.4, 0] });
  });
  const ripples = Array.from({ length: 60 }, (_, index) => {
    const [far, angle] = [14 + scatter(index, 8) * 36, index * 2.4];
    const at = [Math.sin(angle) * far, -0.75, Math.cos(angle) * far - 6] as const;
    return part(ball(1, 6), blend("sky", "pink", 0.3), { at: [...at], size: [1.3, 0.02, 0.2] });
  });
  const moon = part(ball(3.4, 20), "cream", { at: [27, 12, -72] });
  return [
    new Mesh(sky, new MeshBasicMaterial({ vertexColors: true, side: BackSide })),
    new Mesh(sea, glow()),
    new Mesh(merge([...lights.flat(), ...ripples, moon]), glow()),
  ];
}

export function buildPlace(): Group {
  const ground = place([...gate(), ...island()], { at: [0, 0, wallZ] });
  return new Group().add(model([...ground, ...farIslands()]), ...dusk());
}
