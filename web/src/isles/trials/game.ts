import type { Cause, Course } from "../../api/protocol.ts";
import type { IsleProps } from "../frame/isle.ts";
import { Ticker } from "../frame/ticker.ts";
import { soundOf } from "../walk/sounds.ts";
import type { Errand, Ghost } from "../wire.ts";
import { coursesOf, idle } from "./calls.ts";
import type { Islands } from "./load.ts";
import { Picture } from "./scene/picture.ts";
import { chase, sounds, wander } from "./sounds.ts";
import type { Happening, TrialView } from "./types.ts";

/** A passing message: the key of a text, or else something just picked up. */
export interface Notice {
  text?: string;
  find?: string;
  until: number;
}

const noticeMs = 5000;

/** Joins the simulation to the pupil's input, the server, the speaker and the picture. */
export class Game {
  view: TrialView;
  courses: Course[];
  readonly found = new Set<string>();
  /** The best run of the course being played. */
  ghost?: Ghost;
  notice?: Notice;
  /** Those last entered, to be offered again. */
  initials = "AAA";
  readonly picture: Picture;
  readonly ticker: Ticker;
  private readonly engine;
  private readonly stops: (() => void)[];
  /** The best time that this page has sent in a race, unless it was refused. */
  private sentMs = Infinity;
  private pipes: number[] = [];

  /** The page keeps `props` up to date. */
  constructor(public props: IsleProps<Islands>) {
    const { loaded, look, round, socket, input } = props;
    this.engine = loaded.engine;
    this.engine.trials_open({ atlas: loaded.atlas, race: round });
    this.courses = coursesOf(loaded.atlas);
    this.view = this.engine.trials_step({ input: idle, ticks: 0 });
    this.picture = new Picture(loaded, look);
    this.picture.camera.cutBehind(this.view.body.facing);
    this.ticker = new Ticker(1000 / 60, () => this.step());
    const presses = { action: this.act, next: this.make, previous: this.backOut };
    this.stops = [
      socket.hear(({ type }) => type === "ledger" && this.learn()),
      input.onPress((button) => {
        // The letters of a pupil's initials are not commands.
        if (this.view.phase !== "naming" && button in presses) presses[button as "action"]();
      }),
    ];
    this.learn();
    if (round) void this.fetchGhost(this.view.course as string);
  }

  get course(): Course | undefined {
    return this.courses.find(({ id }) => id === this.view.course);
  }

  /** The pupil's best time in this break. */
  get bestMs(): number | undefined {
    const ms = Math.min(this.sentMs, this.props.round?.bestMs ?? Infinity);
    return ms < Infinity ? ms : undefined;
  }

  readonly act = () => this.engine.trials_act();
  readonly make = () => this.engine.trials_make();
  readonly backOut = () => this.engine.trials_back_out();

  tryPipes(turns: number[]) {
    this.pipes = turns;
    return this.engine.trials_pipes(turns);
  }

  /** Hands in the last run with initials. Resolves to why it was refused, if it was. */
  async sign(initials: string): Promise<Cause | undefined> {
    const run = this.engine.trials_run();
    const { refusal } = await this.props.socket.run({ type: "hand-in-run", run, initials });
    if (refusal === "rude-name") return refusal;
    this.initials = initials;
    // The server sends the board as it now stands before it replies.
    const records = this.courses.find(({ id }) => id === run.course)?.records ?? [];
    const stands = records.some((record) => record.initials === initials && record.ms === run.ms);
    this.tell({ text: refusal ? "notKept" : stands ? "signed" : "overtaken" });
    if (this.view.phase === "naming") this.backOut();
    return refusal;
  }

  stop(): void {
    this.ticker.stop();
    for (const stop of this.stops) stop();
  }

  private learn(): void {
    const { ledger } = this.props.socket.state;
    if (!ledger || this.props.round) return;
    this.courses = ledger.courses;
    for (const find of ledger.finds) this.found.add(find);
    this.engine.trials_learn(ledger);
  }

  private step(): void {
    const { input, speaker } = this.props;
    const { camera } = this.picture;
    const before = this.view;
    const view = this.engine.trials_step({ input: camera.steer(input), ticks: 1 });
    this.view = view;
    if (view.phase === "warping" && view.veil === 1) camera.cutBehind(view.body.facing);
    const footfall = soundOf(before.body, view.body);
    if (footfall) speaker.play(footfall);
    speaker.follow(view.phase === "running" ? chase : wander);
    for (const happening of view.happenings) {
      speaker.play(sounds[happening.occasion]);
      this.picture.celebrate(happening, view);
      this.answer(happening, before);
    }
  }

  private answer({ occasion, what, plan }: Happening, before: TrialView): void {
    if (occasion === "activated" || occasion === "warped") void this.fetchGhost(what);
    if (occasion === "timed-out")
      this.tell({ text: before.place === undefined ? "tooLong" : "tooSlow" });
    if (occasion === "found" || occasion === "unlocked") {
      this.found.add(what);
      if (occasion === "found") this.tell({ find: what });
      void this.send({ type: "keep-find", what, pipes: occasion === "found" ? [] : this.pipes });
    }
    if (occasion === "won" || occasion === "lost") this.handIn();
    if (plan) void this.send({ type: "build-course", plan }, "built");
  }

  private handIn(): void {
    const { round, socket } = this.props;
    const run = this.engine.trials_run();
    if (round && run.ms >= (this.bestMs ?? Infinity)) return;
    this.sentMs = run.ms;
    const published = socket.state.ledger?.draft === run.course ? "published" : undefined;
    void this.send({ type: "hand-in-run", run }, published).then((kept) => {
      if (!kept && this.sentMs === run.ms) this.sentMs = Infinity;
    });
  }

  private async send(errand: Errand, thanks?: string): Promise<boolean> {
    const { refusal } = await this.props.socket.run(errand);
    if (refusal) this.tell({ text: refusal === "too-many" ? "tooMany" : "notKept" });
    else if (thanks) this.tell({ text: thanks });
    return !refusal;
  }

  private async fetchGhost(course: string): Promise<void> {
    this.ghost = undefined;
    const { ghost } = await this.props.socket.run({ type: "fetch-ghost", course });
    if (course === this.view.course) this.ghost = ghost;
  }

  private tell(notice: Omit<Notice, "until">): void {
    this.notice = { ...notice, until: performance.now() + noticeMs };
  }
}
