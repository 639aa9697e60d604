import { type Group, PerspectiveCamera, Scene, Vector3 } from "three";
import type { Look } from "../../api/protocol.ts";
import { lights } from "../../scene/land/world.ts";
import { tropical } from "../../scene/themes/tropical.ts";
import type { Shot } from "../frame/screen.ts";
import { prefersCalm } from "../frame/settings.ts";
import type { Bout, Happening } from "./bout.ts";
import { botLook, MageModel } from "./mages.ts";
import { wallFoot, wallZ } from "./place.ts";
import { Sparks } from "./sparks.ts";
import { standingOf } from "./standing.ts";
import type { Headset } from "./vr.ts";
import { WallModel } from "./wall.ts";

const eye = new Vector3(0, 3.9, 5);
const near = 0.1;
const far = 200;

/** The duelling ground, drawn so that its wall lies exactly under the page's own grid. */
export class DuelScene {
  readonly scene = new Scene();
  headset?: Headset;
  private readonly camera = new PerspectiveCamera();
  private readonly xrCamera = new PerspectiveCamera(70, 1, near, far);
  private readonly wall = new WallModel();
  private readonly sparks = new Sparks();
  private readonly own: MageModel;
  private other = new MageModel(botLook, 1);
  private readonly calm = prefersCalm();
  private shake = { at: 0, force: 0 };

  constructor(
    ground: Group,
    private readonly bout: Bout,
    look: Look,
  ) {
    const { sun, sky } = lights(tropical);
    sun.position.set(-0.45, 0.6, 0.75);
    this.own = new MageModel(look, -1);
    this.scene.add(ground, sun, sun.target, sky, this.wall.root, this.sparks.root);
    this.scene.add(this.own.actor.root, this.other.actor.root);
  }

  show(happening: Happening): void {
    const now = performance.now();
    if ("cast" in happening) {
      this.own.react("fierce", now);
      return;
    }
    const { impact, live } = happening;
    const cubes = impact.places.length;
    const mage = impact.bolt.mage === live.news.side ? this.own : this.other;
    this.sparks.burst(impact, now, this.calm);
    if (cubes === 0 || cubes >= 4) mage.react(cubes === 0 ? "hurt" : "cheer", now);
    if (cubes >= 4 && !this.calm) this.shake = { at: now, force: cubes * 0.012 };
  }

  draw({ renderer, now }: Shot, grid: DOMRect): void {
    const { live, aim } = this.bout;
    const standing = standingOf(this.bout);
    const look = live?.news.rival.look ?? botLook;
    if (JSON.stringify(look) !== JSON.stringify(this.other.look)) {
      this.other.actor.dispose();
      this.other = new MageModel(look, 1);
      this.scene.add(this.other.actor.root);
    }
    const headset = renderer.xr.isPresenting ? this.headset : undefined;
    headset?.update(standing, now);
    const canvas = renderer.domElement.getBoundingClientRect();
    // On a narrow screen the mages stand before the wall, and on a wide one beside it.
    const wide = headset || canvas.width > grid.width * 2.2;
    const [x, z, size] = wide ? [3.8, wallZ + 0.3, 1.05] : [1.25, wallZ + 2, 0.55];
    const outcome = standing?.over ? standing.outcome : undefined;
    this.own.update(
      new Vector3(-x, -0.16, z),
      size,
      now,
      this.calm,
      standing?.own,
      outcome === "won",
    );
    this.other.update(
      new Vector3(x, -0.16, z),
      size,
      now,
      this.calm,
      standing?.other,
      outcome === "lost",
    );
    this.own.actor.root.visible = !headset;
    const hand = headset?.hand ?? this.own.hand;
    const seconds = this.calm ? 0 : now / 1000;
    this.wall.update(live, (mage) => (mage === live?.news.side ? hand : this.other.hand), seconds);
    const swell = standing?.ready === false ? 0.45 : 1;
    this.wall.orb(hand, (headset ? 0.035 : 0.2 * size) * swell, aim.element);
    this.wall.orb(this.other.hand, 0.2 * size, standing?.other.calling ?? "arcane");
    this.sparks.update(now);
    if (!headset) this.frame(canvas, grid, now);
    renderer.render(this.scene, headset ? this.xrCamera : this.camera);
  }

  private frame(canvas: DOMRect, grid: DOMRect, now: number): void {
    const scale = near / (eye.z - wallZ);
    const metres = 4 / grid.width;
    const tremor = this.shake.force * Math.exp((this.shake.at - now) / 160);
    const left = (canvas.left - grid.left) * metres - 2 + tremor * Math.sin(now / 11);
    const top =
      (grid.top - canvas.top) * metres + wallFoot + 4 - eye.y + tremor * Math.cos(now / 14);
    const [right, bottom] = [left + canvas.width * metres, top - canvas.height * metres];
    const { position, projectionMatrix, projectionMatrixInverse } = this.camera;
    position.copy(eye);
    projectionMatrix.makePerspective(
      left * scale,
      right * scale,
      top * scale,
      bottom * scale,
      near,
      far,
    );
    projectionMatrixInverse.copy(projectionMatrix).invert();
  }
}
