import {
  Box3,
  type BufferGeometry,
  CatmullRomCurve3,
  DoubleSide,
  ExtrudeGeometry,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  TorusGeometry,
  TubeGeometry,
  Vector3,
} from "three";
import { SVGLoader } from "three/addons/loaders/SVGLoader.js";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import type { Place, Shape } from "../../ui/things/shapes.ts";
import { ball, block, dome, type Part, type Placement, part, place, turned } from "../kit.ts";

/** The length in the scene of one unit of an avatar's drawing. */
const unit = 1 / 59;

/** Where each place is on a character. Things are larger than life, to be seen across the room. */
const places: Record<Place, Placement & { size: number; usualZ?: number; onBody?: boolean }> = {
  back: { at: [0, 0.66, 0], size: 1.15 * unit, usualZ: -27 },
  neck: { at: [0, 0.27, 0], size: 1.15 * unit, usualZ: 26, onBody: true },
  face: { at: [0, 0.76, 0], size: 1.17 * unit, usualZ: 28, onBody: true },
  head: { at: [0, 1.15, -0.03], turn: [-0.18, 0, 0], size: 1.15 * unit },
  hand: { at: [0.68, 0.4, 0.2], turn: [-0.15, 0, -0.12], size: 1.25 * unit },
  friend: { at: [-0.78, -0.05, 0.42], turn: [-0.3, 0.15, 0], size: 1.4 * unit },
};

const eitherSide = new MeshBasicMaterial({ side: DoubleSide });

/** The z of the foremost of some parts, at a spot. */
function frontOf(parts: Part[], { x, y }: Vector3): number {
  const ray = new Raycaster(new Vector3(x, y, 200), new Vector3(0, 0, -1));
  const [hit] = ray.intersectObjects(parts.map((each) => new Mesh(each, eitherSide)));
  return hit?.point.z ?? 0;
}

const pathsOf = (path: string) =>
  new SVGLoader().parse(`<svg><path fill-rule="evenodd" d="${path}"/></svg>`).paths;

/** A shape that is not a cord, about its own origin. */
function solidOf(shape: Exclude<Shape, { form: "cord" }>): BufferGeometry {
  switch (shape.form) {
    case "ball":
    case "dome": {
      const { across, up, form } = shape;
      const sides = Math.max(across, up) > 6 ? 12 : 7;
      const solid = form === "ball" ? ball(1, sides) : dome(1, 14);
      const usual = form === "ball" ? Math.min(across, up) : across;
      return solid.scale(across, up, shape.deep ?? usual);
    }
    case "box": {
      const { across, up, round, deep = Math.min(across, up) } = shape;
      return block(across * 2, up * 2, deep * 2, round, 2);
    }
    case "pot": {
      const side = shape.outline.map(([radius, y]): [number, number] => [radius, -y]);
      const heights = side.map(([, y]) => y);
      return turned([[0, Math.min(...heights)], ...side, [0, Math.max(...heights)]], 14);
    }
    case "hoop":
      return new TorusGeometry(shape.across, shape.width / 2 + 0.8, 6, 18)
        .rotateX(Math.PI / 2 + 0.1)
        .scale(1, 1, 0.9);
    case "slab": {
      const { deep = 2, painted } = shape;
      const bevel = { bevelSize: painted ? 0 : 0.7, bevelThickness: deep / 2, bevelSegments: 1 };
      const outlines = pathsOf(shape.path).flatMap((each) => each.toShapes());
      const solid = new ExtrudeGeometry(outlines, { depth: deep, curveSegments: 5, ...bevel });
      return toCreasedNormals(solid.translate(0, 0, -deep / 2).rotateX(Math.PI), 1.2);
    }
  }
}

/** Tubes with round ends. `lift` gives each point its z. */
function cordsOf(path: string, width: number, lift: (spot: Vector3) => Vector3): BufferGeometry[] {
  const radius = width / 2 + 0.3;
  return pathsOf(path)
    .flatMap(({ subPaths }) => subPaths)
    .flatMap((run) => {
      const steps = Math.max(2, Math.ceil(run.getLength() / 4));
      const spots = run.getSpacedPoints(steps).map(({ x, y }) => lift(new Vector3(x, -y, 0)));
      const spine = new CatmullRomCurve3(spots);
      const ends = [0, 1].map((end) => ball(radius, 5).translate(...spine.getPoint(end).toArray()));
      return [new TubeGeometry(spine, steps, radius, 5), ...ends];
    });
}

/** A mirror image would be inside out, so each of its triangles is turned over. */
function mirror(solid: Part): Part {
  const corners = solid.getIndex()?.array ?? [];
  return solid.scale(-1, 1, 1).setIndex([...corners].reverse());
}

function partsOf(shape: Shape, usualZ: number, beneath: Part[]): Part[] {
  const { x = 0, y = 0, z = usualZ, turn = 0, colour, mirrored } = shape;
  const zAt = (spot: Vector3) =>
    z === "on" ? frontOf(beneath, spot.clone().setX(mirrored ? -spot.x : spot.x)) : z;
  const finish = (solid: Part) => (mirrored ? mirror(solid) : solid);
  if (shape.form === "cord") {
    const cords = cordsOf(shape.path, shape.width, (spot) => spot.setZ(zAt(spot)));
    return cords.map((solid) => finish(part(solid, colour)));
  }
  const solid = part(solidOf(shape), colour, {
    at: [x, -y, 0],
    turn: [0, 0, (-turn * Math.PI) / 180],
  });
  const middle = new Box3().setFromObject(new Mesh(solid, eitherSide)).getCenter(new Vector3());
  return [finish(solid.translate(0, 0, zAt(middle)))];
}

/** What a thing has in one place, on a character whose body is `torso`. */
export function modelOf(shapes: Shape[], where: Place, torso: Part): Part[] {
  const { usualZ = 0, onBody, at = [0, 0, 0], size } = places[where];
  const body = torso.clone().translate(-at[0], -at[1], -at[2]);
  const ground = onBody ? place([body], { size: 1 / size }) : [];
  const parts: Part[] = [];
  for (const shape of shapes) parts.push(...partsOf(shape, usualZ, [...ground, ...parts]));
  return place(parts, places[where]);
}
