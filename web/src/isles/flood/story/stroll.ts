import { MathUtils, Vector3 } from "three";
import type { Future, Look, Xyz } from "../../../api/protocol.ts";
import type { Input } from "../../frame/input.ts";
import type { Shot } from "../../frame/screen.ts";
import { prefersCalm, type Settings } from "../../frame/settings.ts";
import { easing, FollowCamera } from "../../walk/camera.ts";
import { between, Walker } from "../../walk/walker.ts";
import type { FloodCalls } from "../calls.ts";
import type { Resident, StorySetup, StoryView } from "../types.ts";
import { Portal, Residents } from "./cast.ts";
import { createWorld } from "./world.ts";

interface Framing {
  from: Vector3;
  at: Vector3;
}

// There are no jumps to judge here, so the camera gives more of the screen to the skyline.
const lookUp = 0.13;

/** One walk through a future, which the engine has already entered, and all that is seen of it. */
export class Stroll {
  readonly camera: FollowCamera;
  view: StoryView;
  private readonly world: ReturnType<typeof createWorld>;
  private readonly walker: Walker;
  private readonly residents: Residents;
  private readonly portal: Portal;
  private readonly calm = prefersCalm();
  private framing: Framing = { from: new Vector3(-7, 16, 36), at: new Vector3(1, 0, -1) };
  private framed?: Resident;
  /** How far the camera has gone over to that framing, from 0 to 1. */
  private away = 1;
  /** The seconds that are left of the first sight. */
  private gazing = this.calm ? 0 : 2.5;

  constructor(
    private readonly engine: FloodCalls,
    private readonly setup: StorySetup,
    private readonly input: Input,
    look: Look,
  ) {
    const { name, plan, scene } = setup;
    this.camera = new FollowCamera(engine.flood_sight);
    this.view = engine.flood_step({ x: 0, z: 0, jump: false, vault: false });
    this.world = createWorld(name as Future, [...plan.lots, ...scene.places], scene.water);
    this.walker = new Walker(look);
    this.residents = new Residents(scene.residents);
    this.portal = new Portal(scene.portal as Xyz);
    this.world.scene.add(this.walker.root, this.residents.root, this.portal.root);
  }

  step(): void {
    const wanted = this.camera.steer(this.input);
    // Beside a resident the jump button is for talking.
    const jump = wanted.jump && this.view.withinEarshot === undefined;
    this.view = this.engine.flood_step({ ...wanted, jump });
  }

  press(): void {
    this.view = this.engine.flood_press();
  }

  /** How far to turn to the right to be on the way, in degrees. */
  get bearing(): number {
    const { body, line } = this.view;
    const ahead = this.camera.lens.getWorldDirection(new Vector3());
    const way = new Vector3().copy(line?.way ?? body.at).sub(body.at);
    const turn = Math.atan2(ahead.x * way.z - ahead.z * way.x, ahead.x * way.x + ahead.z * way.z);
    return Math.round(MathUtils.radToDeg(turn));
  }

  /** `share` is how far it is to the next step. */
  draw({ renderer, now, elapsedMs, aspect, shadows }: Shot, share: number, settings: Settings) {
    const { view, world, camera } = this;
    const [seconds, elapsed] = [this.calm ? 0 : now / 1000, elapsedMs / 1000];
    const feet = between(view.body, share);
    this.walker.update(view.body, feet, view.ground + 0.08, elapsed);
    camera.update(feet, view.body.velocity, this.input, settings, elapsed, aspect);
    this.direct(feet, aspect, elapsed);
    this.residents.update(view, camera.lens.position, seconds, elapsed);
    this.portal.update(view.line?.quest !== "talk", seconds, elapsed);
    world.update(seconds);
    world.light.cast(renderer, shadows);
    renderer.render(world.scene, camera.lens);
  }

  /** Over the pupil's shoulder at a speaker, from the side that the camera is on. */
  private closeUp(feet: Vector3, speaker: Xyz, aspect: number): Framing {
    const back = feet.clone().sub(speaker).setY(0).normalize();
    const aside = new Vector3(back.z, 0, -back.x);
    if (aside.dot(this.camera.lens.position.clone().sub(feet)) < -0.5) aside.negate();
    const head = feet.clone().setY(feet.y + 1);
    const perch = head.clone().addScaledVector(back, aspect < 1 ? 3.8 : 2.2);
    perch.addScaledVector(aside, aspect < 1 ? 2.6 : 4).y += 1.1;
    const clear = this.engine.flood_sight({ from: head, to: perch, margin: 0.3 });
    return {
      from: head.lerp(perch, clear),
      at: feet
        .clone()
        .lerp(speaker, 0.6)
        .setY(speaker.y + 0.5),
    };
  }

  /** The camera leaves the pupil's back for the first sight of the town, and for each dialogue. */
  private direct(feet: Vector3, aspect: number, elapsed: number): void {
    const { lens } = this.camera;
    const { speech, body } = this.view;
    const speaker = speech && this.setup.scene.residents[speech.resident];
    if (speaker && this.framed !== speaker) this.framing = this.closeUp(feet, speaker.at, aspect);
    this.framed = speaker;
    this.gazing = body.velocity.x || body.velocity.z ? 0 : this.gazing - Math.min(elapsed, 0.25);
    const isAway = Boolean(speaker) || this.gazing > 0;
    this.away = MathUtils.lerp(this.away, Number(isAway), this.calm ? 1 : easing(4, elapsed));
    const following = lens.rotateX(lookUp).quaternion.clone();
    lens.position.lerp(this.framing.from, this.away);
    lens.lookAt(this.framing.at);
    lens.quaternion.slerp(following, 1 - this.away);
  }
}
