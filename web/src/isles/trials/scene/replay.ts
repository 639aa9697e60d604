import { PerspectiveCamera, Vector3 } from "three";
import type { Course } from "../../../api/protocol.ts";
import type { Shot } from "../../frame/screen.ts";
import { prefersCalm } from "../../frame/settings.ts";
import { easing } from "../../walk/camera.ts";
import { Walker } from "../../walk/walker.ts";
import type { RaceGhost } from "../../wire.ts";
import { coursesOf, cuesOf, idle } from "../calls.ts";
import { stanceAt } from "../ghost.ts";
import type { Islands } from "../load.ts";
import { Finds } from "./finds.ts";
import { Markers } from "./markers.ts";
import { Seascape } from "./seascape.ts";

export const mostRunners = 6;
const leadInMs = 1200;
// Stragglers have this long after the winner, and then it begins again.
const leadOutMs = 5000;

/** The stage's picture of a race. New runs join in when it next begins. */
export class Replay {
  private readonly seascape: Seascape;
  private readonly markers: Markers;
  private readonly course: Course;
  private readonly lens = new PerspectiveCamera(40, 1, 1, 420);
  private readonly focus = new Vector3();
  private readonly walkers: Walker[] = [];
  private readonly calm = prefersCalm();
  private field: RaceGhost[] = [];
  private beganAt = 0;

  constructor(
    private readonly islands: Islands,
    seed: number,
  ) {
    const { engine, atlas } = islands;
    engine.trials_open({ atlas, race: { seed, edge: 0 } });
    const { course } = engine.trials_step({ input: idle, ticks: 0 });
    this.course = coursesOf(atlas).find(({ id }) => id === course) as Course;
    this.seascape = new Seascape(islands);
    this.markers = new Markers(atlas.level.rules);
    const finds = new Finds(atlas);
    finds.show(undefined, 0, 0);
    this.seascape.scene.add(this.markers.root, finds.root);
  }

  /** `ghosts` are best first. */
  draw(shot: Shot, ghosts: RaceGhost[]): void {
    const elapsed = Math.min(shot.elapsedMs / 1000, 0.5);
    const seconds = this.calm ? 0 : shot.now / 1000;
    const [winner] = this.field;
    if (!winner || shot.now - this.beganAt > winner.ms + leadOutMs) this.begin(ghosts, shot.now);
    const ms = shot.now - this.beganAt;
    const { start, goal, forward, id } = this.course;
    const spots = this.field.map(({ ghost, ms: time }, lane) => {
      const stance = stanceAt(ghost, ms);
      // Runs that keep to one line are drawn a little apart, so that each can be seen.
      const aside = Math.ceil(lane / 2) * (lane % 2 ? 0.55 : -0.55);
      const feet = stance.at.add(new Vector3(forward.z, 0, -forward.x).multiplyScalar(aside));
      const walker = this.walkers[lane] as Walker;
      walker.mood = ms > time ? "cheer" : undefined;
      const ground = this.islands.engine.trials_ground({ ...feet, y: feet.y + 0.3 });
      walker.update(stance, feet, ground, elapsed);
      return feet;
    });
    this.markers.show(this.course, cuesOf(this.islands.atlas, id), seconds, elapsed);

    // It follows the winner, unless there is none or motion is unwanted.
    const leader = this.calm ? undefined : spots[0];
    const whole = new Vector3().lerpVectors(start as Vector3, goal as Vector3, 0.5);
    this.focus.lerp(leader ?? whole, leader && ms > 0 ? easing(2.5, elapsed) : 1);
    const back = new Vector3(-forward.x * 0.45, 0.62, 0.85).multiplyScalar(leader ? 17 : 62);
    this.lens.position.addVectors(this.focus, back);
    this.lens.lookAt(this.focus.x, this.focus.y + 1, this.focus.z);
    this.lens.aspect = shot.aspect;
    this.lens.updateProjectionMatrix();
    this.seascape.draw(shot, this.lens, seconds);
  }

  private begin(ghosts: RaceGhost[], now: number): void {
    this.field = ghosts;
    this.beganAt = now + leadInMs;
    for (const walker of this.walkers.splice(0)) walker.dispose();
    for (const { look } of ghosts) {
      const walker = new Walker(look, true);
      this.walkers.push(walker);
      this.seascape.scene.add(walker.root);
    }
  }
}
