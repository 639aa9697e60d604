import {
  BackSide,
  type BufferGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Object3D,
  Vector3,
} from "three";
import { palette } from "../../ui/palette.ts";
import { merge, model } from "../kit.ts";
import type { Figure } from "./avatar.ts";
import type { Expression } from "./face.ts";
import type { Pose } from "./pose.ts";
import type { Seat } from "./seating.ts";

const tentacleCount = 6;

// Characters shine, and are a little brighter than life, so that they stand out from the land.
const skinMaterial = new MeshPhongMaterial({
  vertexColors: true,
  specular: 0x383838,
  shininess: 24,
});
skinMaterial.color.setScalar(1.3);

const outlineMaterial = new MeshBasicMaterial({ color: palette.ink, side: BackSide });
outlineMaterial.onBeforeCompile = (shader) => {
  shader.vertexShader = shader.vertexShader.replace(
    "#include <begin_vertex>",
    "vec3 transformed = position + normal * 0.036;",
  );
};

/** One piece in the scene. It takes up the poses that it is given, and breathes and blinks. */
export class Actor {
  readonly root = new Group();
  /** How large it is drawn, apart from a passing squash. */
  size = 0;
  private readonly jumper = new Group();
  private readonly body = new Group();
  private readonly face = new Mesh(undefined, skinMaterial);
  private readonly faces = new Map<Expression, BufferGeometry>();
  private readonly tentacles?: InstancedMesh;
  private readonly seat = new Vector3();
  private readonly phase = Math.random() * 10;
  private facing = 0;

  constructor(private readonly figure: Figure) {
    const shape = merge(figure.body);
    // The inside of a slightly swollen copy shows as a line round it, even green on grass.
    const outline = new Mesh(shape, outlineMaterial);
    this.body.add(new Mesh(shape, skinMaterial), outline, this.face).position.y = 0.18;
    if (figure.tentacle) {
      this.tentacles = new InstancedMesh(merge(figure.tentacle), skinMaterial, tentacleCount);
      this.tentacles.frustumCulled = false;
      this.body.add(this.tentacles);
    }
    this.root.add(this.jumper.add(model(figure.base), this.body));
  }

  /** The top of its head, when it stands still. */
  get crown(): Vector3 {
    return this.root.position.clone().add(new Vector3(0, this.figure.height * this.size, -0.3));
  }

  /** `ease` is how much of the way to its seat and heading it covers in this frame. */
  update(pose: Pose, seat: Seat, seconds: number, ease: number): void {
    const time = seconds + this.phase;
    this.seat.lerp(new Vector3(seat.x, 0.18, seat.z), ease);
    this.size = MathUtils.lerp(this.size, seat.size, ease);
    const turn = MathUtils.euclideanModulo(pose.facing - this.facing + Math.PI, Math.PI * 2);
    this.facing += (turn - Math.PI) * ease;
    this.root.position.copy(pose.ground).add(this.seat).x += pose.shove;
    this.root.scale.setScalar(Math.max(0.001, this.size * pose.size));
    this.jumper.position.y = pose.lift;

    const dizzy = pose.expression === "dizzy";
    const stretch = pose.stretch * (dizzy ? 0.85 : 1 + 0.03 * Math.sin(time * 3.2));
    const lean = pose.lean + (dizzy ? 0.25 * Math.cos(time * 3) : 0);
    this.body.scale.set(stretch ** -0.5, stretch, stretch ** -0.5);
    this.body.rotation.set(-pose.tip, this.facing + pose.spin + 0.1 * Math.sin(time * 0.7), lean);
    const blinking = pose.expression === "calm" && seconds > 0 && time % 3.7 < 0.13;
    this.wear(blinking ? "blink" : pose.expression);
    if (this.tentacles) wave(this.tentacles, time * (pose.expression === "fierce" ? 2.5 : 1));
  }

  private wear(expression: Expression): void {
    this.face.geometry = this.faces.get(expression) ?? merge(this.figure.face(expression));
    this.faces.set(expression, this.face.geometry);
  }

  dispose(): void {
    for (const face of this.faces.values()) face.dispose();
    this.root.removeFromParent().traverse((each) => {
      if (each instanceof Mesh) each.geometry.dispose();
    });
  }
}

function wave(tentacles: InstancedMesh, time: number): void {
  const limb = new Object3D();
  for (let index = 0; index < tentacleCount; index++) {
    const angle = ((index + 0.5) / tentacleCount) * Math.PI * 2;
    const sway = Math.sin(time * 2.4 + index * 2);
    limb.rotation.set(sway * 0.14, angle * 0.78 + 0.69 + sway * 0.08, sway * 0.25, "YXZ");
    limb.updateMatrix();
    tentacles.setMatrixAt(index, limb.matrix);
  }
  tentacles.instanceMatrix.needsUpdate = true;
}
