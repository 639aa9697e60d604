import { BufferAttribute, type Material, Mesh, PlaneGeometry } from "three";

/** A cell is one unit wide, and heights are drawn much taller than life, as on any relief map. */
export const unitsPerMetre = 0.72;

/**
 * A sheet over a square map, centred on the origin. It has a point at each cell's middle, corners
 * and edges, and an outer ring of points that hangs down as a skirt.
 */
export class Relief {
  readonly mesh: Mesh;
  /** The points to a side. */
  readonly side: number;
  /** In units, point by point. */
  readonly heights: Float32Array;

  constructor(
    private readonly size: number,
    material: Material,
  ) {
    this.side = size * 2 + 3;
    this.heights = new Float32Array(this.side ** 2);
    const width = size + 1;
    const shape = new PlaneGeometry(width, width, this.side - 1, this.side - 1);
    const { array } = shape.rotateX(-Math.PI / 2).getAttribute("position");
    array.set(array.map((value) => Math.max(-size / 2, Math.min(size / 2, value))));
    this.mesh = new Mesh(shape, material);
    this.mesh.frustumCulled = false;
  }

  /** Takes each cell's height in metres, and how low the skirt hangs at a point. */
  shape(metres: ArrayLike<number>, hem: (point: number) => number): void {
    const { size, side, heights } = this;
    const positions = this.mesh.geometry.getAttribute("position");
    const cellOf = (line: number) => Math.max(0, Math.min(size - 1, (line - 2) >> 1));
    const at = (cell: number) => metres[cell] as number;
    for (let down = 0, point = 0; down < side; down++) {
      const [north, south] = [cellOf(down) * size, cellOf(down + 1) * size];
      for (let across = 0; across < side; across++, point++) {
        const [west, east] = [cellOf(across), cellOf(across + 1)];
        const sum = at(north + west) + at(north + east) + at(south + west) + at(south + east);
        const height = (sum / 4) * unitsPerMetre;
        const isHem = across % (side - 1) === 0 || down % (side - 1) === 0;
        heights[point] = height;
        positions.setY(point, isHem ? Math.min(height, hem(point)) : height);
      }
    }
    positions.needsUpdate = true;
  }

  /** Turns the normals to suit the heights. */
  shade(): void {
    const { side, heights } = this;
    const normals = this.mesh.geometry.getAttribute("normal");
    for (let point = 0; point < heights.length; point++) {
      const here = heights[point] as number;
      const slope = (step: number) =>
        (heights[point - step] ?? here) - (heights[point + step] ?? here);
      normals.setXYZ(point, slope(1), 1, slope(side));
    }
    normals.needsUpdate = true;
  }

  /** Gives the shader the height of another sheet at each point. */
  lieOn(other: Relief): void {
    const { geometry } = this.mesh;
    if (!geometry.hasAttribute("bed")) {
      geometry.setAttribute("bed", new BufferAttribute(other.heights, 1));
    }
    geometry.getAttribute("bed").needsUpdate = true;
  }
}
