import { InstancedMesh, type Material, MeshBasicMaterial, Object3D, type Vector3 } from "three";
import { colourOf, merge, type Paint, type Part, type Triple, toyMaterial } from "./kit.ts";

export interface Copy {
  size?: number | Triple;
  turn?: Triple;
  paint?: Paint;
}

export const glow = () => new MeshBasicMaterial({ vertexColors: true });

/** A glow that can be seen through. */
export const gauze = (opacity: number) =>
  new MeshBasicMaterial({ vertexColors: true, transparent: true, opacity, depthWrite: false });

const copy = new Object3D();

/** Copies of one model that are placed afresh in every frame, and cost one draw call. */
export class Pool {
  readonly mesh: InstancedMesh;

  constructor(
    parts: Part[],
    private readonly most: number,
    material: Material = toyMaterial.clone(),
  ) {
    this.mesh = new InstancedMesh(merge(parts), material, most);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, colourOf("white"));
    this.clear();
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  add(at: Vector3, { size = 1, turn = [0, 0, 0], paint = "white" }: Copy = {}): void {
    const { mesh } = this;
    if (mesh.count === this.most || size === 0) return;
    copy.position.copy(at);
    if (typeof size === "number") copy.scale.setScalar(size);
    else copy.scale.set(...size);
    copy.rotation.set(...turn, "YXZ");
    copy.updateMatrix();
    mesh.setMatrixAt(mesh.count, copy.matrix);
    mesh.setColorAt(mesh.count++, colourOf(paint));
    mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}

/** The spot that lies this far east, up and south of another. */
export function beside(spot: Vector3, east: number, up = 0, south = 0): Vector3 {
  return spot.clone().set(spot.x + east, spot.y + up, spot.z + south);
}
