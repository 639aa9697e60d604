import {
  CircleGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  Vector3,
} from "three";
import { palette } from "../ui/palette.ts";
import type { Figure } from "./avatar.ts";
import { around, merge, model, part, plate, starPath } from "./kit.ts";
import type { Pose } from "./pose.ts";
import type { Seat } from "./seating.ts";

const tentacleCount = 6;
const shadowMaterial = new MeshBasicMaterial({
  color: palette.ink,
  transparent: true,
  opacity: 0.25,
  depthWrite: false,
});

// Characters are a little brighter than life, so that they stand out from the land.
const skinMaterial = new MeshLambertMaterial({ vertexColors: true });
skinMaterial.color.setScalar(1.3);

/** One piece in the scene. It takes up the poses that it is given, and breathes and blinks. */
export class Actor {
  readonly root = new Group();
  private readonly jumper = new Group();
  private readonly body = new Group();
  private readonly eyes: Mesh;
  private readonly stars: Mesh;
  private readonly shadow = new Mesh(new CircleGeometry(0.8, 20), shadowMaterial);
  private readonly tentacles?: InstancedMesh;
  private readonly seat = new Vector3();
  private readonly phase = Math.random() * 10;
  private size = 0;
  private facing = 0;

  constructor(private readonly figure: Figure) {
    this.eyes = new Mesh(merge(figure.eyes), skinMaterial);
    this.eyes.position.y = figure.eyeLevel;
    const star = () => [part(plate(starPath, 0.15), "sun", { at: [0, 0, 0.85], size: 0.6 })];
    this.stars = new Mesh(merge(around(4, star)), skinMaterial);
    this.stars.position.y = figure.height - 0.1;
    this.body.add(new Mesh(merge(figure.body), skinMaterial), this.eyes).position.y = 0.18;
    if (figure.tentacle) {
      this.tentacles = new InstancedMesh(merge(figure.tentacle), skinMaterial, tentacleCount);
      this.tentacles.frustumCulled = false;
      this.body.add(this.tentacles);
    }
    this.shadow.rotation.x = -Math.PI / 2;
    this.jumper.add(model(figure.base), this.body, this.stars);
    this.root.add(this.jumper, this.shadow);
  }

  /** Where a label above its head belongs. */
  get crown(): Vector3 {
    return this.root.position.clone().add(new Vector3(0, this.figure.height * this.size, -0.3));
  }

  /** `ease` is how much of the way to its seat and heading it covers in this frame. */
  update(pose: Pose, seat: Seat, dizzy: boolean, seconds: number, ease: number): void {
    const time = seconds + this.phase;
    this.seat.lerp(new Vector3(seat.x, 0.18, seat.z), ease);
    this.size = MathUtils.lerp(this.size, seat.size, ease);
    const turn = MathUtils.euclideanModulo(pose.facing - this.facing + Math.PI, Math.PI * 2);
    this.facing += (turn - Math.PI) * ease;
    this.root.position.copy(pose.ground).add(this.seat).x += pose.shove;
    this.root.scale.setScalar(Math.max(0.001, this.size * pose.size));
    this.jumper.position.y = pose.lift;
    this.shadow.scale.setScalar(1 / (1 + pose.lift * 0.4));

    const stretch = pose.stretch * (dizzy ? 0.85 : 1 + 0.03 * Math.sin(time * 3.2));
    const lean = pose.lean + (dizzy ? 0.25 * Math.cos(time * 3) : 0);
    this.body.scale.set(stretch ** -0.5, stretch, stretch ** -0.5);
    // It tips back a little, to show its face to the camera above.
    this.body.rotation.set(-0.28, this.facing + pose.spin, lean);
    const blinking = seconds > 0 && time % 3.7 < 0.13;
    this.eyes.scale.y = dizzy ? 0.35 : blinking ? 0.12 : 1;
    this.eyes.rotation.y = 0.08 * Math.sin(time * 0.7);
    this.stars.visible = dizzy;
    this.stars.rotation.y = time * 3;
    if (this.tentacles) wave(this.tentacles, time);
  }

  dispose(): void {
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
    limb.rotation.set(sway * 0.14, angle * 0.86 + 0.44 + sway * 0.08, sway * 0.25, "YXZ");
    limb.updateMatrix();
    tentacles.setMatrixAt(index, limb.matrix);
  }
  tentacles.instanceMatrix.needsUpdate = true;
}
