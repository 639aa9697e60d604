import { Group } from "three";
import type { Board, PieceId, View } from "../api/protocol.ts";
import { crewStyle } from "../ui/crews.ts";
import { showFight } from "./effects/fight.ts";
import { bombard, showHappening } from "./effects/happenings.ts";
import { type Stand, showPodium } from "./effects/podium.ts";
import { Props } from "./effects/props.ts";
import { showSigns } from "./effects/signs.ts";
import { createWorld } from "./land/world.ts";
import { Cast, rolesOn } from "./pieces/cast.ts";
import { type Moment, progress, running, strikeOf } from "./show/moment.ts";

const cheerMs = 900;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

interface Staging {
  /** With these, the pieces leave the board for the podium. */
  stands?: Stand[];
  /** How much larger than life they are. */
  growth?: number;
}

/** The world and all that happens in it, for any camera: the stage's or a pupil's. */
export class Tableau {
  readonly world: ReturnType<typeof createWorld>;
  readonly cast = new Cast();
  readonly props = new Props();
  readonly root: Group;
  private ringSize = 0;
  private readonly cheers = new Map<PieceId, { answers: number; at: number }>();

  constructor(
    private readonly board: Board,
    crews: number,
    floating: boolean,
  ) {
    this.world = createWorld(board, crews, floating);
    this.root = new Group().add(this.world.root, this.cast.root, this.props.root);
  }

  /** The viewer has asked for less motion, so nothing moves that need not. */
  get calm(): boolean {
    return reducedMotion.matches;
  }

  update(moment: Moment, now: number, elapsed: number, { stands, growth = 1 }: Staging): void {
    const { board, cast, props, calm } = this;
    const { view, cues, faceOff } = moment;
    const seconds = calm ? 0 : (now / 1000) % 3600;
    this.world.update(seconds, view.boss ? view.boss.health / view.boss.maxHealth : 0);
    props.clear();
    const roles = stands
      ? showPodium(props, view, stands, seconds)
      : rolesOn(board, moment, now, calm, growth);
    cast.update(view, roles, seconds, calm ? 1 : 1 - Math.exp(-elapsed / 80));
    showSigns(props, board, cast, moment, seconds);
    this.ringSize = faceOff ? Math.min(1, this.ringSize + (calm ? 1 : elapsed / 250)) : 0;
    if (faceOff) showFight(props, cast, faceOff, calm ? Infinity : now, this.ringSize);
    if (calm) return;
    const playing = running(cues, now);
    for (const cue of playing) showHappening(props, board, cast, view, cue, now);
    const strike = playing.find((cue) => strikeOf([cue]) > 0);
    if (strike) bombard(props, cast, view, progress(now, strike.start, strike.lands));
    this.cheerAnswers(view, now);
  }

  /** A crew sparkles as its answers come in, right or not. */
  private cheerAnswers({ sprint }: View, now: number): void {
    for (const { crew, answers } of sprint?.crews ?? []) {
      const last = this.cheers.get(crew) ?? { answers, at: -Infinity };
      const at = now - last.at > cheerMs && answers > last.answers ? now : last.at;
      this.cheers.set(crew, { answers, at });
      const feet = this.cast.groundOf(crew);
      if (feet) this.props.burst(feet, [crewStyle(crew).colour, "white"], (now - at) / cheerMs);
    }
  }
}
