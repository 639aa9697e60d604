import {
  CanvasTexture,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Raycaster,
  SRGBColorSpace,
  Vector3,
} from "three";
import { ball, part, post } from "../kit.ts";
import { glow, Pool } from "../pool.ts";
import { Mirror, mirrorPixels } from "./mirror.ts";
import { turnTowards } from "./placing.ts";

const metres = 0.6;
const repaintMs = 150;

/** The controller's page as a panel in the room, whose buttons are pressed by pointing. */
export class Slate {
  readonly root = new Group();
  private readonly panel: Mesh;
  private readonly cursors = new Pool([part(ball(0.008), "berry")], 2, glow());
  private readonly rays = new Pool(
    [part(post(0.002, 0.001, 0.3, 5), "sun", { turn: [-Math.PI / 2, 0, 0] })],
    2,
    glow(),
  );
  private readonly mirror: Mirror;
  private readonly texture: CanvasTexture;
  private open = true;

  constructor(page: HTMLElement) {
    this.mirror = new Mirror(page);
    this.texture = Object.assign(new CanvasTexture(this.mirror.canvas), {
      colorSpace: SRGBColorSpace,
    });
    const material = new MeshBasicMaterial({ map: this.texture, transparent: true });
    this.panel = new Mesh(new PlaneGeometry(metres, metres).translate(0, metres / 2, 0), material);
    this.root.add(this.panel, this.cursors.mesh, this.rays.mesh);
    void this.keepPainting();
  }

  private async keepPainting(): Promise<void> {
    while (this.open) {
      if (await this.mirror.repaint().catch(console.warn)) this.texture.needsUpdate = true;
      await new Promise((wake) => setTimeout(wake, repaintMs));
    }
  }

  /** Stands it with the middle of its foot at a spot, facing the viewer. */
  stand(foot: Vector3, viewer: Vector3): void {
    this.panel.position.copy(foot);
    this.panel.rotation.set(-0.25, turnTowards(foot, viewer), 0, "YXZ");
    this.panel.updateMatrixWorld();
  }

  private aim({ transform }: XRPose) {
    const caster = new Raycaster();
    const matrix = new Matrix4().fromArray(transform.matrix);
    caster.ray.origin.setFromMatrixPosition(matrix);
    caster.ray.direction.set(0, 0, -1).transformDirection(matrix);
    const [hit] = caster.intersectObject(this.panel);
    const [x, y] = hit?.uv ? [hit.uv.x * mirrorPixels, (1 - hit.uv.y) * mirrorPixels] : [-1, -1];
    const control = this.mirror.controls.find(
      ({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
    );
    return { ray: caster.ray, hit, control: control?.element };
  }

  /** The control that a hand or a controller points at. */
  controlAt(pose: XRPose): HTMLElement | undefined {
    return this.aim(pose).control;
  }

  showAims(poses: XRPose[]): void {
    this.cursors.clear();
    this.rays.clear();
    for (const { ray, hit, control } of poses.map((pose) => this.aim(pose))) {
      const yaw = turnTowards(ray.direction, new Vector3());
      this.rays.add(ray.origin, { turn: [Math.asin(ray.direction.y), yaw, 0] });
      if (hit) this.cursors.add(hit.point, { size: control ? 1.5 : 0.6 });
    }
  }

  close(): void {
    this.open = false;
    this.texture.dispose();
  }
}
