import { Group, MathUtils, TorusGeometry, type Vector3 } from "three";
import type { Board, BoardEvent, PieceId, View } from "../api/protocol.ts";
import { crewStyle } from "../ui/crews.ts";
import type { Colour } from "../ui/palette.ts";
import type { Cast } from "./cast.ts";
import { headings, spacing } from "./geography.ts";
import { around, ball, pair, part, plate, post, puck, scatter, starPath } from "./kit.ts";
import { type Cue, type Moment, piecesOf, progress, running, strikeOf } from "./moment.ts";
import { Pool } from "./pool.ts";
import { tilePosition } from "./pose.ts";
import { arrowPath } from "./tiles.ts";

const sparksEach = 14;
const cheerMs = 900;

function sparkColours(event: BoardEvent): Colour[] {
  switch (event.type) {
    case "points-changed":
      return event.change > 0 ? ["sun", "white"] : ["coral", "slate"];
    case "health-changed":
      return event.change > 0 ? ["pink", "white"] : ["orange", "berry"];
    case "teleported":
      return ["lilac", "pink", "grape"];
    case "trophy-won":
      return ["sun", "coral", "sea", "pink", "white"];
    case "stakes-changed":
      return event.raised ? ["deep", "white", "sun"] : [];
    case "buff-gained":
    case "revived":
    case "reroll-granted":
      return ["white", "sun", "lilac"];
    default:
      return [];
  }
}

/** The passing things: sparks, spikes, trophies, lit arrows, halos, shots and the fighters' ring. */
export class Effects {
  private readonly sparks = new Pool(
    [part(plate(starPath), "white", { turn: [0.8, 0, 0] })],
    sparksEach * 14,
    true,
  );
  private readonly arrows = new Pool(
    [part(plate(arrowPath, 0), "white", { size: 1.4 }), part(plate(arrowPath, 0), "berry")],
    4,
    true,
  );
  private readonly halos = new Pool(
    [part(new TorusGeometry(1.1, 0.08, 5, 28), "white", { turn: [Math.PI / 2, 0, 0] })],
    20,
    true,
  );
  private readonly spikes = new Pool(
    around(9, () => [part(post(0.17, 0.02, 0.85, 6), "white", { at: [0.9, 0, 0] })]),
    6,
  );
  private readonly trophies = new Pool(
    [
      part(puck(0.36, 0.16), "wood"),
      part(post(0.2, 0.08, 0.4), "sun", { at: [0, 0.1, 0] }),
      part(post(0.1, 0.4, 0.25, 12), "sun", { at: [0, 0.45, 0] }),
      part(post(0.4, 0.5, 0.45, 12), "sun", { at: [0, 0.7, 0] }),
      ...pair((side) => [
        part(new TorusGeometry(0.2, 0.06, 5, 10), "sun", { at: [side * 0.52, 0.85, 0] }),
      ]),
    ],
    6,
  );
  private readonly arena = new Pool(
    [
      part(puck(2.75, 0.4, 28), "white", { at: [0, -0.29, 0] }),
      part(puck(2.55, 0.1, 28), "sand", { at: [0, 0.06, 0] }),
      part(plate(starPath, 0), "orange", { at: [0, 0.16, 0], size: 3 }),
      ...around(14, (index) => [
        part(ball(0.17, 8), index % 2 ? "coral" : "sun", { at: [2.65, 0.16, 0] }),
      ]),
    ],
    1,
  );
  private readonly shots = new Pool([part(ball(0.42), "slate")], 18);
  private readonly pools = [
    this.shots,
    this.arena,
    this.sparks,
    this.arrows,
    this.halos,
    this.spikes,
    this.trophies,
  ];
  private arenaSize = 0;
  private readonly cheers = new Map<PieceId, { answers: number; at: number }>();
  readonly root = new Group().add(...this.pools.map((pool) => pool.mesh));

  constructor(
    private readonly board: Board,
    private readonly cast: Cast,
  ) {
    // The ring wipes the scenery's depth, so that no palm or flag stands in front of a fight.
    this.arena.mesh.renderOrder = -1;
    this.arena.mesh.onBeforeRender = (renderer) => renderer.clearDepth();
    // Lit arrows show through whatever stands on the next tile.
    Object.assign(this.arrows.mesh.material, { depthTest: false, transparent: true });
  }

  update({ view, cues, faceOff }: Moment, now: number, elapsed: number, calm: boolean): void {
    for (const pool of this.pools) pool.clear();
    const pulse = calm ? 0 : Math.sin(now / 170);
    const active = view.status === "playing" && !faceOff ? view.turn : undefined;
    const ground = active === undefined ? undefined : this.cast.groundOf(active);
    if (ground) this.halos.add(ground, 1 + pulse * 0.05);
    const ring = faceOff && this.cast.groundOf(faceOff.defender);
    this.arenaSize = ring ? Math.min(1, this.arenaSize + (calm ? 1 : elapsed / 250)) : 0;
    if (ring) this.arena.add(ring, this.arenaSize);
    const chooser = piecesOf(view).find((piece) => piece.id === view.ballot?.crew);
    for (const { option } of view.ballot?.options ?? []) {
      if (option.type !== "go" || !chooser) continue;
      const next = tilePosition(this.board, option.to);
      const at = tilePosition(this.board, chooser.tile).lerp(next, (2.5 + pulse * 0.15) / spacing);
      this.arrows.add(
        at.setY(at.y + (option.direction === "north" ? 1 : 0.4)),
        1.3,
        headings[option.direction],
      );
      this.halos.add(next, 1, 0, "sun");
    }
    for (const { path } of view.poll?.offers.flatMap((offer) => offer.routes) ?? []) {
      for (const tile of path.slice(-1)) this.halos.add(tilePosition(this.board, tile), 1.05);
    }
    if (calm) return;
    const playing = running(cues, now);
    for (const cue of playing) this.celebrate(cue, now);
    const strike = playing.find((cue) => strikeOf([cue]) > 0);
    if (strike) this.bombard(view, progress(now, strike.start, strike.lands));
    this.cheerAnswers(view, now);
  }

  /** Every crew fires at the Kraken, so the volley says nothing of who was right. */
  private bombard({ crews, boss }: View, along: number): void {
    const target = boss && this.cast.groundOf(boss.id);
    for (const { piece } of crews) {
      for (const delay of [0, 0.15, 0.3]) {
        const flown = (along - delay) / 0.4;
        const at = target && this.cast.groundOf(piece.id)?.clone().lerp(target, flown);
        if (!at || flown < 0 || flown > 1) continue;
        at.y += 1.2 + 20 * flown * (1 - flown);
        this.shots.add(at, 1);
      }
    }
  }

  /** A crew sparkles as its answers come in, right or not. */
  private cheerAnswers({ sprint }: View, now: number): void {
    for (const { crew, answers } of sprint?.crews ?? []) {
      const last = this.cheers.get(crew) ?? { answers, at: -Infinity };
      const resting = now - last.at > cheerMs;
      const at = resting && answers > last.answers ? now : last.at;
      this.cheers.set(crew, { answers, at });
      const feet = this.cast.groundOf(crew);
      if (feet && !resting)
        this.burst(feet, [crewStyle(crew).colour, "white"], (now - at) / cheerMs);
    }
  }

  private celebrate({ event, start, end }: Cue, now: number): void {
    const feet = "piece" in event ? this.cast.actors.get(event.piece)?.root.position : undefined;
    if (!feet) return;
    const along = progress(now, start, end);
    const present = Math.min(1, along * 8, (1 - along) * 6);
    if (event.type === "health-changed" && event.cause === "trap") this.spikes.add(feet, present);
    if (event.type === "trophy-won") {
      const height = 1.5 + MathUtils.smoothstep(along, 0, 0.3) * 1.7;
      this.trophies.add(feet.clone().setY(feet.y + height), present * 1.4, along * Math.PI * 4);
    }
    const bursts = event.type === "teleported" || event.type === "trophy-won" ? 2 : 1;
    this.burst(
      feet,
      sparkColours(event),
      (along * bursts) % 1,
      event.type === "teleported" ? 6 : 0.5,
    );
  }

  private burst(feet: Vector3, colours: Colour[], age: number, swirl = 0.5): void {
    for (let spark = 0; spark < sparksEach && colours.length > 0; spark++) {
      const angle = spark * 2.4 + age * swirl;
      const reach = (1 - (1 - age) ** 3) * (1.1 + scatter(spark, 1) * 1.2);
      const at = feet.clone();
      at.x += Math.cos(angle) * reach;
      at.z += Math.sin(angle) * reach;
      at.y += 0.8 + age * (3 + scatter(spark, 2) * 3) - age * age * 3.5;
      const size = Math.min(1, (1 - age) * 3) * (0.25 + scatter(spark, 3) * 0.3);
      this.sparks.add(at, size, Math.sin(angle + age * 6), colours[spark % colours.length]);
    }
  }
}
