import i18next from "i18next";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Show } from "../../scene/show/show.ts";
import common from "../../ui/en.json";
import stage from "../en.json";
import { headline, verdict } from "./headline.ts";

await i18next.init({
  lng: "en",
  resources: { en: { common, stage } },
  interpolation: { escapeValue: false },
});

function voice(gameMode = "ffa", quizMode = "normal") {
  const nameOf = (piece) => ["Hearts", "Drops"][piece];
  return { t: i18next.getFixedT("en", "stage"), nameOf, settings: { gameMode, quizMode } };
}

function crew(id, { points = 0, ...piece } = {}) {
  return {
    piece: { id, tile: id, health: 6, maxHealth: 6, buffs: [], ...piece },
    team: id,
    points,
  };
}

const playing = {
  status: "playing",
  phase: "rolling",
  round: 1,
  turn: 0,
  crews: [crew(0), crew(1)],
};

/** A stage that has been sent `playing`, and a way to send it more. */
function watch() {
  let tell = () => {};
  const source = {
    state: {},
    subscribe(listener) {
      tell = listener;
      return () => {};
    },
  };
  const show = new Show(source);
  show.subscribe(() => {});
  function send(fields, events = [], beatMs = 0) {
    const view = { ...playing, ...fields, beat: { remainingMs: beatMs, totalMs: beatMs } };
    source.state = { online: true, update: { view, events, receivedAt: performance.now() } };
    tell();
  }
  send({});
  const line = (speaker = voice()) => headline(show.moment, speaker).text;
  const points = () => show.moment.view.crews.map((each) => each.points);
  return { show, send, line, points };
}

const gain = (piece, points) => ({
  type: "points-changed",
  piece,
  cause: "gain",
  change: points,
  points,
});

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the total of a roll is told only once the dice have landed", () => {
  const { send, line } = watch();
  send({}, [{ type: "rolled", piece: 0, dice: [3, 4] }], 1800);
  expect(line()).toBe("Hearts: rolling…");
  vi.advanceTimersByTime(1200);
  expect(line()).toBe("Hearts rolled 7!");
});

test("a run of changes shares one beat, and the scores wait for it", () => {
  const { send, points } = watch();
  const crews = [crew(0, { points: 3 }), crew(1, { points: 5 })];
  send({ crews }, [gain(0, 3), gain(1, 5)], 1300);
  vi.advanceTimersByTime(800);
  send({ crews }, [], 500);
  expect(points()).toEqual([0, 0]);
  vi.advanceTimersByTime(400);
  expect(points()).toEqual([3, 5]);
});

test("animations shrink to the beat that the server left", () => {
  const { send, points } = watch();
  send({ crews: [crew(0, { points: 3 }), crew(1)] }, [gain(0, 3)], 100);
  vi.advanceTimersByTime(100);
  expect(points()).toEqual([3, 0]);
});

test("a stage that falls behind jumps to the newest step", () => {
  const { send, points } = watch();
  send({ crews: [crew(0, { points: 3 }), crew(1)] }, [gain(0, 3)], 1300);
  send({ crews: [crew(0, { points: 3 }), crew(1, { points: 5 })] }, [gain(1, 5)], 1300);
  expect(points()).toEqual([3, 0]);
});

test("the podium waits for the last trophy to be shown", () => {
  const { show, send } = watch();
  const ending = { cause: "trophies", winners: [0], places: [1, 2] };
  send(
    { status: "ended", ending },
    [
      { type: "trophy-won", piece: 0, trophies: 5 },
      { type: "game-ended", ending },
    ],
    2500,
  );
  expect(show.moment.view.status).toBe("playing");
  vi.advanceTimersByTime(2500);
  expect(show.moment.view.ending).toEqual(ending);
});

test("an attack stays on show for the reply, and the face-off ends with the fight", () => {
  const { show, send } = watch();
  const exchange = { attacker: 0, defender: 1 };
  send({ exchange }, [{ type: "exchange-began", ...exchange, first: true }], 1200);
  send({ exchange }, [{ type: "attacked", piece: 0, dice: [5], total: 6 }], 1600);
  send({ exchange }, [{ type: "replied", piece: 1, dice: [2], total: 2, damage: 4 }], 1800);
  expect([show.moment.faceOff.attack.event.total, show.moment.faceOff.reply.event.total]).toEqual([
    6, 2,
  ]);
  send({}, [{ type: "fight-ended" }]);
  expect(show.moment.faceOff).toBeUndefined();
});

test("the status line names who must act", () => {
  const { send, line } = watch();
  send({ ballot: { crew: 1, prompt: "stance" } });
  expect(line()).toBe("Drops: defend or evade?");
  send({ quiz: { step: "open", entrants: [{ crew: 0 }, { crew: 1 }] } });
  expect(line()).toBe("Everyone: answer on your device!");
  send({ quiz: { step: "open", entrants: [{ crew: 1 }] } });
  expect(line(voice("ffa", "buzz"))).toBe("Drops: buzz if you know it!");
  send({ quiz: { step: "buzzed", buzzer: { crew: 0, name: "Ana" } } });
  expect(line()).toBe("Ana buzzed first. Answer now!");
});

test("at the together pace all results land at once, in whatever order they come", () => {
  const { show, send, line, points } = watch();
  const crews = [crew(0, { points: 3, buffs: ["new"] }), crew(1, { points: 5 })];
  const buzz = { ...gain(1, 5), cause: "buzz" };
  const events = [{ type: "quiz-settled" }, gain(0, 3), { type: "buff-gained", piece: 0 }, buzz];
  send({ pace: "together", crews }, events, 1000);
  vi.advanceTimersByTime(800);
  expect(points()).toEqual([0, 0]);
  expect(line()).toBe("Points are in! Buzz bonus: Drops");
  vi.advanceTimersByTime(100);
  expect([points(), show.moment.view.crews[0].piece.buffs]).toEqual([[3, 5], ["new"]]);
});

test("tokens set off together, and the longest walk fills the beat", () => {
  const { show, send, line } = watch();
  const walk = (piece, path) => ({ type: "walked", piece, path });
  send({ pace: "together" }, [walk(0, [1, 2, 3, 4]), walk(1, [2])], 800);
  const { at, cues } = show.moment;
  expect(cues.flatMap(({ start, end }) => [start - at, end - at])).toEqual([0, 800, 0, 200]);
  expect(line()).toBe("The crews are on the move!");
});

test("arrivals are shown one by one", () => {
  const { send, line, points } = watch();
  const crews = [crew(0, { points: 3 }), crew(1, { points: 5 })];
  const arrive = (piece) => ({ type: "arrived", piece });
  send({ pace: "together", crews }, [arrive(1), gain(1, 5), arrive(0), gain(0, 3)], 1000);
  vi.advanceTimersByTime(600);
  expect([points(), line()]).toEqual([[0, 5], "Hearts gained 3 points!"]);
});

test.each([
  ["ffa", "trophies", [1], "Victory for Drops!"],
  ["ffa", "bell", [0, 1], "It's a tie!"],
  ["team", "bell", [1], "Team Wave wins!"],
  ["coop", "boss-beaten", [0, 1], "The class beat the Kraken!"],
  ["coop", "bell", [], "The Kraken wins this time!"],
])("the verdict of %s ended by %s with winners %j", (mode, cause, winners, text) => {
  expect(verdict({ ...playing, ending: { cause, winners } }, voice(mode))).toBe(text);
});
