import { Group, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Board } from "../../api/protocol.ts";
import type { RoomSocket } from "../../api/roomSocket.ts";
import { crewStyle } from "../../ui/crews.ts";
import { DiceTrays } from "../dice/dice.ts";
import { raftDepth } from "../land/world.ts";
import { beside } from "../pool.ts";
import { drawsInSoftware, fitCanvas, Governor, report, restAfterFrame } from "../quality.ts";
import { Show } from "../show/show.ts";
import { Tableau } from "../tableau.ts";
import { Desk, type Placement } from "./desk.ts";

/** The live board on a pupil's own device: a model to turn by touch, or on their desk in AR. */
export class Pocket {
  private readonly renderer = new WebGLRenderer({ alpha: true, antialias: !drawsInSoftware() });
  private readonly camera = new PerspectiveCamera(40, 1, 0.05, 600);
  private readonly controls = new OrbitControls(this.camera, this.renderer.domElement);
  private readonly governor = new Governor();
  private readonly dice = new DiceTrays();
  private readonly model = new Group();
  private readonly scene = new Scene();
  private readonly tableau: Tableau;
  private readonly show: Show;
  private readonly stopListening: () => void;
  private readonly width: number;
  private desk?: Desk;
  private drawnAt = performance.now();
  private resting = false;

  /** Throws if there is no WebGL. */
  constructor(
    private readonly holder: HTMLElement,
    board: Board,
    crews: number,
    socket: RoomSocket,
  ) {
    this.tableau = new Tableau(board, crews, true);
    const { root, world } = this.tableau;
    const centre = world.bounds.getCenter(new Vector3());
    const size = world.bounds.getSize(new Vector3());
    this.width = Math.max(size.x, size.z) + 12;
    root.position.set(-centre.x, raftDepth, -centre.z);
    this.dice.root.position.set(0, raftDepth + 1, size.z / 2 + 3);
    this.dice.root.scale.setScalar(1.5);
    this.scene.add(this.model.add(root, this.dice.root), world.sky);

    const limits = {
      minDistance: this.width * 0.3,
      maxDistance: this.width * 2,
      maxPolarAngle: 1.4,
    };
    Object.assign(this.controls, limits, { enablePan: false, zoomToCursor: true });
    this.lookFromSouth();
    this.show = new Show(socket);
    this.stopListening = this.show.subscribe(() => {});
    holder.append(this.renderer.domElement);
    this.renderer.xr.enabled = true;
    this.renderer.xr.setReferenceSpaceType("local");
    this.renderer.setAnimationLoop((_, frame) => this.draw(frame));
  }

  private lookFromSouth(): void {
    this.model.position.setScalar(0);
    this.model.rotation.y = 0;
    this.model.scale.setScalar(1);
    this.model.visible = true;
    this.camera.position.set(0, 0.8, 0.78).multiplyScalar(this.width);
    this.camera.fov = 40;
    this.controls.target.set(0, 1, 0);
    this.controls.update();
  }

  turn(angle: number): void {
    this.model.rotation.y += angle;
  }

  /** Resolves when the session has ended, and the model is back on the page. */
  async enter(session: XRSession, page: HTMLElement, onChange: (placement: Placement) => void) {
    const { xr } = this.renderer;
    const ended = new Promise((done) => session.addEventListener("end", done));
    this.model.visible = false;
    try {
      await xr.setSession(session);
      const space = xr.getReferenceSpace() as XRReferenceSpace;
      this.desk = new Desk(session, space, this.model, this.width, page, onChange);
      this.scene.add(this.desk.root);
      await ended;
    } finally {
      this.desk?.root.removeFromParent();
      this.desk = undefined;
      this.lookFromSouth();
    }
  }

  placeAgain(): void {
    this.desk?.lift();
  }

  leave(): void {
    void this.renderer.xr.getSession()?.end();
  }

  private draw(frame?: XRFrame): void {
    const { renderer, camera, governor, tableau } = this;
    const { moment } = this.show;
    const { clientWidth, clientHeight } = this.holder;
    if (this.resting && !frame) return;
    const now = performance.now();
    const elapsed = now - this.drawnAt;
    this.drawnAt = now;
    // Behind a question it is out of sight, and costs the battery nothing.
    if (!moment || (!frame && (renderer.xr.isPresenting || clientHeight === 0))) return;
    if (frame) {
      this.desk?.update(frame);
    } else {
      governor.record(elapsed);
      fitCanvas(renderer, governor.quality);
      camera.aspect = clientWidth / clientHeight;
      camera.zoom = Math.min(1, camera.aspect / 1.3);
      camera.updateProjectionMatrix();
    }
    tableau.update(moment, now, elapsed, { growth: 1.25 });
    this.dice.update(moment, now, tableau.calm);
    const crew = moment.view.me?.crew;
    const mine = crew === undefined ? undefined : tableau.cast.actors.get(crew);
    if (crew !== undefined && mine) {
      tableau.props.pointers.add(beside(mine.crown, 0, 0.6), {
        size: 2,
        paint: crewStyle(crew).colour,
      });
    }
    renderer.render(this.scene, camera);
    report(renderer, governor);
    this.resting = !frame && governor.quality.rest > 0;
    if (!this.resting) return;
    void restAfterFrame(
      renderer.getContext() as WebGL2RenderingContext,
      governor.quality.rest,
    ).then(() => {
      this.resting = false;
    });
  }

  close(): void {
    this.leave();
    this.stopListening();
    this.controls.dispose();
    this.renderer.setAnimationLoop(null);
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }
}
