import { MathUtils, Mesh, MeshLambertMaterial, Vector3 } from "three";
import type { Course, Extra, Look } from "../../../api/protocol.ts";
import { merge } from "../../../scene/kit.ts";
import { avatar } from "../../../scene/pieces/avatar.ts";
import type { IsleProps } from "../../frame/isle.ts";
import type { Shot } from "../../frame/screen.ts";
import { prefersCalm } from "../../frame/settings.ts";
import { FollowCamera } from "../../walk/camera.ts";
import { between, Walker } from "../../walk/walker.ts";
import type { Ghost } from "../../wire.ts";
import { cuesOf, treasuresOf } from "../calls.ts";
import { stanceAt } from "../ghost.ts";
import type { Islands } from "../load.ts";
import type { Happening, TrialView } from "../types.ts";
import { Boards } from "./boards.ts";
import { Finds } from "./finds.ts";
import { Markers } from "./markers.ts";
import { Seascape } from "./seascape.ts";

const cheerMs = 2200;
const onCourse = ["armed", "running", "warping"];

function spectre() {
  const { body, face } = avatar(0, { colour: 7, hat: 1 });
  const misty = { vertexColors: true, emissive: 0x6688bb, transparent: true };
  return new Mesh(merge([...body, ...face("calm")]), new MeshLambertMaterial(misty));
}

/** What the picture reads of a game. */
interface Shown {
  view: TrialView;
  courses: Course[];
  course: Course | undefined;
  found: Set<string>;
  ghost?: Ghost;
  props: IsleProps<Islands>;
}

/** Draws a game from behind its pupil. */
export class Picture {
  readonly camera: FollowCamera;
  private readonly seascape: Seascape;
  private readonly walker: Walker;
  private readonly markers: Markers;
  private readonly finds: Finds;
  private readonly boards = new Boards();
  private readonly ghost = spectre();
  private readonly calm = prefersCalm();
  private cheerUntil = 0;

  constructor(
    private readonly islands: Islands,
    private readonly look: Look,
  ) {
    this.camera = new FollowCamera(islands.engine.trials_sight);
    this.seascape = new Seascape(islands);
    this.walker = new Walker(look, true);
    this.markers = new Markers(islands.atlas.level.rules);
    this.finds = new Finds(islands.atlas);
    const things = [this.walker, this.markers, this.finds, this.boards];
    this.seascape.scene.add(this.ghost, ...things.map(({ root }) => root));
  }

  celebrate({ occasion, what }: Happening, { body }: TrialView): void {
    if (occasion !== "found" && occasion !== "won") return;
    this.cheerUntil = performance.now() + cheerMs;
    const middle = { ...body.at, y: body.at.y + 1 };
    for (const paint of this.calm ? [] : (["sun", "pink", "sea"] as const)) {
      this.walker.puffs.burst(middle, 12, { out: 6, up: 6, size: 0.17 }, paint);
    }
    const treasure = treasuresOf(this.islands.atlas).find(({ id }) => id === what);
    if (treasure) this.walker.wear({ ...this.look, extra: treasure.extra as Extra });
  }

  /** `share` is how far it is to the next tick. */
  draw(shot: Shot, game: Shown, share: number): void {
    const { view, course, ghost, props } = game;
    const { body, phase, making } = view;
    const elapsed = props.paused ? 0 : Math.min(shot.elapsedMs / 1000, 0.5);
    const seconds = this.calm ? 0 : shot.now / 1000;
    const feet = between(body, share);
    const { camera, walker } = this;
    camera.update(feet, body.velocity, props.input, props.settings, elapsed, shot.aspect);

    walker.mood = shot.now < this.cheerUntil ? "cheer" : undefined;
    walker.staff.gem.visible = view.gear.mended;
    walker.update(body, feet, this.islands.engine.trials_ground(body.at), elapsed);
    walker.root.visible = camera.lens.position.distanceTo(feet) > 1.7;

    const racing = onCourse.includes(phase);
    const shown = racing || props.round ? course : undefined;
    this.markers.show(shown, cuesOf(this.islands.atlas, course?.id), seconds, elapsed);
    if (making) this.markers.showMaking(making, new Vector3().subVectors(feet, body.at));
    this.finds.show(props.round ? undefined : game.found, seconds, elapsed);
    const boards = racing ? game.courses.filter((each) => each === course) : game.courses;
    this.boards.show(props.round ? [] : boards, camera.lens.position);

    this.ghost.visible = Boolean(ghost) && phase === "running";
    if (ghost && view.ms !== undefined) {
      const { at, facing } = stanceAt(ghost, view.ms + ((share - 1) * 1000) / 60);
      this.ghost.position.copy(at).y += Math.abs(Math.sin(seconds * 9)) * 0.1;
      // Once overtaken it fades, so as not to hide the pupil from the camera.
      const lead = at.distanceTo(camera.lens.position) - feet.distanceTo(camera.lens.position);
      this.ghost.material.opacity = MathUtils.clamp(0.3 + lead * 0.15, 0.1, 0.65);
      this.ghost.rotation.y = Math.atan2(facing.x, facing.z);
    }
    this.seascape.draw(shot, camera.lens, seconds);
  }
}
