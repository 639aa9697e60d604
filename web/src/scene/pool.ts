import { InstancedMesh, MeshBasicMaterial, Object3D, type Vector3 } from "three";
import type { Colour } from "../ui/palette.ts";
import { colourOf, merge, type Part, toyMaterial } from "./kit.ts";

/** Copies of one model that are placed afresh in every frame. */
export class Pool {
  readonly mesh: InstancedMesh;

  constructor(
    parts: Part[],
    private readonly most: number,
    glowing = false,
  ) {
    const material = glowing ? new MeshBasicMaterial({ vertexColors: true }) : toyMaterial.clone();
    this.mesh = new InstancedMesh(merge(parts), material, most);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, colourOf("white"));
  }

  clear(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  add(at: Vector3, size: number, turn = 0, colour: Colour = "white"): void {
    const { mesh } = this;
    if (mesh.count === this.most) return;
    const copy = new Object3D();
    copy.position.copy(at);
    copy.scale.setScalar(size);
    copy.rotation.y = turn;
    copy.updateMatrix();
    mesh.setMatrixAt(mesh.count, copy.matrix);
    mesh.setColorAt(mesh.count++, colourOf(colour));
    mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}
