import {
  BufferAttribute,
  type BufferGeometry,
  CatmullRomCurve3,
  Color,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  LatheGeometry,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  Quaternion,
  SphereGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { SVGLoader } from "three/addons/loaders/SVGLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { type Colour, palette } from "../ui/palette.ts";

// Every model is built from painted parts and merged, so that it costs one draw call.

export type Part = BufferGeometry;
export type Triple = [number, number, number];
export type Paint = Colour | Color;

export interface Placement {
  at?: Triple;
  turn?: Triple;
  size?: number | Triple;
}

export const toyMaterial = new MeshLambertMaterial({ vertexColors: true });

export function colourOf(paint: Paint): Color {
  return new Color(typeof paint === "string" ? palette[paint] : paint);
}

export function blend(from: Paint, to: Paint, amount: number): Color {
  return colourOf(from).lerp(colourOf(to), amount);
}

/** Moves parts as one. They are changed in place. */
export function place(parts: Part[], { at = [0, 0, 0], turn = [0, 0, 0], size = 1 }: Placement) {
  const matrix = new Matrix4().compose(
    new Vector3(...at),
    new Quaternion().setFromEuler(new Euler(...turn, "YXZ")),
    typeof size === "number" ? new Vector3(size, size, size) : new Vector3(...size),
  );
  return parts.map((each) => each.applyMatrix4(matrix));
}

export function part(shape: BufferGeometry, paint: Paint, placement: Placement = {}): Part {
  const { count } = shape.getAttribute("position");
  const colour = colourOf(paint);
  const colours = new Float32Array(count * 3);
  for (let vertex = 0; vertex < count; vertex++) colour.toArray(colours, vertex * 3);
  shape.setAttribute("color", new BufferAttribute(colours, 3)).deleteAttribute("uv");
  if (!shape.index) shape.setIndex([...Array(count).keys()]);
  place([shape], placement);
  return shape;
}

/** Shades parts towards the ground that they stand on, where little light would reach. */
export function grounded(parts: Part[], reach = 0.9): Part[] {
  const colour = new Color();
  const shade = blend("lilac", "slate", 0.45);
  for (const each of parts) {
    const heights = each.getAttribute("position");
    const colours = each.getAttribute("color");
    for (let vertex = 0; vertex < heights.count; vertex++) {
      const low = Math.min(1, Math.max(0, 1 - heights.getY(vertex) / reach));
      colour.fromBufferAttribute(colours, vertex);
      colour.lerp(colour.clone().multiply(shade), low * 0.55);
      colours.setXYZ(vertex, colour.r, colour.g, colour.b);
    }
  }
  return parts;
}

export function merge(parts: Part[]): BufferGeometry {
  return mergeGeometries(parts);
}

export function model(parts: Part[]): Mesh {
  return new Mesh(merge(parts), toyMaterial);
}

/** The same parts on the left and on the right. */
export function pair(build: (side: number) => Part[]): Part[] {
  return [-1, 1].flatMap(build);
}

/** Parts spaced evenly round the vertical axis. */
export function around(count: number, build: (index: number) => Part[]): Part[] {
  return Array.from({ length: count }, (_, index) =>
    place(build(index), { turn: [0, (index / count) * Math.PI * 2, 0] }),
  ).flat();
}

export function ball(radius: number, sides = 10): BufferGeometry {
  return new SphereGeometry(radius, sides, Math.ceil(sides * 0.65));
}

export function dome(radius: number, sides = 12): BufferGeometry {
  return new SphereGeometry(radius, sides, Math.ceil(sides * 0.4), 0, Math.PI * 2, 0, Math.PI / 2);
}

/** A shape turned round the vertical axis, from pairs of radius and height that run upwards. */
export function turned(outline: [number, number][], sides = 10): BufferGeometry {
  return new LatheGeometry(
    outline.map((point) => new Vector2(...point)),
    sides,
  );
}

/** A smooth tube through some points, which tapers to a round tip. */
export function limb(points: Triple[], radius: number, steps = 12, sides = 7): BufferGeometry {
  const spine = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  const tube = new TubeGeometry(spine, steps, 1, sides);
  const positions = tube.getAttribute("position");
  const spot = new Vector3();
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const along = Math.floor(vertex / (sides + 1)) / steps;
    const centre = spine.getPointAt(along);
    const width = along === 1 ? 0 : radius * (1 - along * 0.68);
    spot.fromBufferAttribute(positions, vertex).sub(centre).multiplyScalar(width).add(centre);
    positions.setXYZ(vertex, spot.x, spot.y, spot.z);
  }
  return tube;
}

export function block(width: number, height: number, depth: number, bevel = 0.06, steps = 1) {
  return new RoundedBoxGeometry(width, height, depth, steps, bevel);
}

/** A post or cone that stands on the origin. */
export function post(bottom: number, top: number, height: number, sides = 8): BufferGeometry {
  return new CylinderGeometry(top, bottom, height, sides).translate(0, height / 2, 0);
}

/** A disc with a bevelled top edge that stands on the origin. */
export function puck(radius: number, height: number, sides = 16): BufferGeometry {
  const bevel = Math.min(height * 0.5, radius * 0.25, 0.1);
  const outline: [number, number][] = [
    [radius, 0],
    [radius, height - bevel],
    [radius - bevel, height],
    [0, height],
  ];
  return turned(outline, sides);
}

/** An SVG path in a 24 by 24 box as a bevelled plate one unit wide, lying with its top north. */
export function plate(path: string, thickness = 0.08, curveSegments = 4): BufferGeometry {
  const { paths } = new SVGLoader().parse(`<svg><path d="${path}"/></svg>`);
  const shapes = paths.flatMap((each) => each.toShapes());
  const bevel = { bevelSize: 0.6, bevelThickness: 0.6, bevelSegments: 1 };
  return new ExtrudeGeometry(shapes, { depth: thickness * 24, curveSegments, ...bevel })
    .translate(-12, -12, -thickness * 24)
    .scale(1 / 24, 1 / 24, 1 / 24)
    .rotateX(Math.PI / 2);
}

/** The turn that stands a plate up to face the camera. */
export const upright: Triple = [Math.PI / 2, 0, 0];

export const starPath =
  "M12 1.5L15.3 8.2L22.7 9.3L17.3 14.5L18.6 21.9L12 18.4L5.4 21.9L6.7 14.5L1.3 9.3L8.7 8.2Z";

/** A repeatable number from 0 to 1, so that a board looks the same every time. */
export function scatter(first: number, second: number, third = 0): number {
  const wave = Math.sin(first * 127.1 + second * 311.7 + third * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}
