import { MathUtils, type Vector3 } from "three";
import type { Board, View } from "../../api/protocol.ts";
import { type Paint, scatter } from "../kit.ts";
import type { Actor } from "../pieces/actor.ts";
import type { Cast } from "../pieces/cast.ts";
import { arch, tilePosition } from "../pieces/pose.ts";
import { beside } from "../pool.ts";
import { type Cue, progress, strikeOf } from "../show/moment.ts";
import { anvilLands } from "../show/timing.ts";
import type { Props } from "./props.ts";

const party: Paint[] = ["sun", "coral", "sea", "pink", "white"];

/** From 0 up to 1 as an effect begins, and down again as it ends. */
const presence = (along: number) => Math.min(1, along * 8, (1 - along) * 6);

function dropAnvil(props: Props, { root, size }: Actor, along: number): void {
  const falling = Math.min(1, along / anvilLands);
  const thrown = Math.max(0, (along - 0.7) / 0.3);
  const bounce = 0.35 * arch((along - anvilLands) / 0.14);
  const height = 0.75 * size + 8 * (1 - falling ** 2) + bounce + 3 * arch(thrown * 0.7);
  props.anvils.add(beside(root.position, thrown * 3, height), {
    size: size * 1.15 * (1 - thrown ** 3),
    turn: [0, -0.3, -thrown * 3],
  });
  props.dust(root.position, (along - anvilLands) / 0.45, 1.6);
}

function heal(props: Props, feet: Vector3, along: number): void {
  props.halos.add(beside(feet, 0, along * 2.6), { size: presence(along), paint: "grass" });
  for (let heart = 0; heart < 6; heart++) {
    const angle = heart * 1.05 + along * 4;
    const at = beside(
      feet,
      Math.cos(angle) * 1.3,
      along * (2.2 + scatter(heart, 4) * 1.6),
      Math.sin(angle) * 1.3,
    );
    props.hearts.add(at, { size: presence(along) * 0.75, paint: heart % 2 ? "coral" : "pink" });
  }
}

function openPortal(props: Props, at: Vector3, along: number): void {
  const size = presence(along);
  props.beams.add(at, { size: [size, 1, size], paint: "lilac" });
  for (const tier of [0, 1, 2]) {
    const spot = beside(at, 0, 0.25 + tier * 0.8);
    props.vortices.add(spot, { size: size * (1.2 - tier * 0.25), turn: [0, along * 22 + tier, 0] });
  }
}

function holdCeremony(props: Props, actor: Actor, along: number, level: boolean): void {
  const feet = actor.root.position;
  const size = presence(along);
  props.beams.add(feet, { size: [size * 1.3, 1, size * 1.3], paint: level ? "sea" : "sun" });
  props.burst(feet, party, (along * 2) % 1, 1.4);
  props.halos.add(feet, { size: 1 + ((along * 2) % 1) * 2, paint: "sun" });
  if (level) {
    for (let chevron = 0; chevron < 6; chevron++) {
      const risen = (along * 2 + (chevron % 3) / 3) % 1;
      const at = beside(feet, chevron < 3 ? -1.7 : 1.7, risen * 4);
      props.chevrons.add(at, { size: size * presence(risen) * 1.4, paint: "sun" });
    }
    return;
  }
  const at = beside(feet, 0, 2 + MathUtils.smoothstep(along, 0, 0.3) * 1.9);
  props.trophies.add(at, { size: size * 1.5, turn: [0, along * Math.PI * 4, 0] });
}

/** A wave of gold runs over the board, and every tile that now counts for more leaps. */
function raiseMultiplier(props: Props, board: Board, along: number): void {
  board.tiles.forEach(({ type }, tile) => {
    if (type !== "gain") return;
    const age = MathUtils.clamp(along * 1.5 - (tile / board.tiles.length) * 0.5, 0, 1);
    const at = tilePosition(board, tile);
    props.stars.add(beside(at, 0, 2.6 * arch(age)), { size: presence(age) * 1.6, paint: "sun" });
    props.halos.add(at, { size: presence(age) * (1 + age * 0.5), paint: "sun" });
  });
}

/** Every crew fires at the Kraken, so the volley says nothing of who was right. */
export function bombard(props: Props, cast: Cast, { crews, boss }: View, along: number): void {
  const target = boss && cast.groundOf(boss.id);
  if (!target) return;
  props.burst(beside(target, 0, 1), ["orange", "sun", "white"], (along - 0.4) / 0.6, 1.6);
  for (const { piece } of crews) {
    for (const delay of [0, 0.15, 0.3]) {
      const flown = (along - delay) / 0.4;
      const at = cast.groundOf(piece.id)?.clone().lerp(target, flown);
      if (at && flown > 0 && flown < 1)
        props.shots.add(beside(at, 0, 1.2 + 20 * flown * (1 - flown)));
    }
  }
}

/** Stages one event that is under way. */
export function showHappening(
  props: Props,
  board: Board,
  cast: Cast,
  view: View,
  cue: Cue,
  now: number,
) {
  const { event } = cue;
  const along = progress(now, cue.start, cue.end);
  if (event.type === "milestone-reached") raiseMultiplier(props, board, along);
  const actor = "piece" in event ? cast.actors.get(event.piece) : undefined;
  if (!actor) return;
  const feet = actor.root.position;
  switch (event.type) {
    case "walked": {
      const steps = along * event.path.length;
      const left = event.path[Math.floor(steps) - 1];
      if (left !== undefined) props.dust(tilePosition(board, left), steps % 1);
      break;
    }
    case "turn-began":
      props.dust(feet, along, event.piece === view.boss?.id ? 2.6 : 1.2);
      break;
    case "teleported":
      for (const tile of [event.from, event.to])
        openPortal(props, tilePosition(board, tile), along);
      break;
    case "trophy-won":
      holdCeremony(props, actor, along, Boolean(view.boss));
      break;
    case "points-changed":
      if (event.change !== 0)
        props.burst(feet, event.change > 0 ? ["sun", "white"] : ["slate"], along);
      break;
    case "health-changed":
      if (event.cause === "trap") dropAnvil(props, actor, along);
      else if (event.change > 0) heal(props, feet, along);
      else if (strikeOf([cue]) === 0) props.dust(feet, along, 1.2);
      break;
    case "revived":
      heal(props, feet, along);
      break;
    case "stakes-changed":
      if (event.raised) props.burst(feet, ["deep", "white", "sun"], along);
      break;
    case "buff-gained":
    case "reroll-granted":
      props.burst(feet, ["white", "sun", "lilac"], along);
      break;
    default:
  }
}
