// Makes the stored games of today's format: KEEP_GAMES=1 npx vitest run keep-games
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { oneOfEach } from "../support/kinds.ts";
import { standingOf, step } from "../support/player.ts";
import { endSoon, Server, sums } from "../support/server.ts";

const modes = [
  { pace: "led", teamMode: "FFA", quizMode: "NORMAL" },

  { pace: "turns", teamMode: "COOP", quizMode: "BUZZ" },
  { pace: "together", teamMode: "COOP", quizMode: "NORMAL" },
  { pace: "turns", teamMode: "TEAM", quizMode: "TIME_RUSH" },
];

async function furnish(server) {
  const picture = readFileSync("tests/models/photos/1.png");
  const questions = sums(12);
  questions[0].picture = { ...(await server.post("/pictures", picture)), alt: "Four colours" };
  const { id } = await server.post("/sets", { title: "Sums", tags: ["maths"], questions });
  await server.post("/config/choose-set", { id });
  await server.post(`/sets/${id}/practice`);
  const form = new FormData();
  form.set("file", new Blob([picture]));
  await server.post("/config/confirm-background", form);
  await server.post("/config/confirm-board", readFileSync("content/boards/1.json", "utf8"));
  const group = await server.post("/classes", { name: "Otters", names: "Bo\n李" });
  await server.post("/config/set-config", { classId: group.id, numberOfPlayers: 2 });
  return group.pupils[0].code;
}

/** Plays until the game stands as none of the kept ones does, and stops the server there. */
async function stopSomewhereNew(server, card, games) {
  const { code } = await server.post("/rooms");
  const pupil = await Client.connect(server, code, "pupil", `token-of-the-pupil-in-${code}`);
  await pupil.move({ type: "claim", code: card });
  await server.order(code, { type: "call-break", isle: "duel" });
  const isNew = () => !games.some(({ standing }) => standing === standingOf(pupil.view));
  if (!isNew()) await server.post(`/rooms/${code}/start`);
  await pupil.until((view) => isNew() || view.introduction || view.led);
  for (let steps = 0; !isNew() && !pupil.view.ending && steps < 1500; steps++) {
    await step(server, code, pupil, steps % 3 !== 0);
  }
  if (!isNew()) return void (await server.call("DELETE", `/rooms/${code}`));
  return stop(server, code, pupil);
}

/** Plays together until cards have been played and questions answered in every form. */
async function stopHighUp(server, card) {
  await server.post("/config/set-config", {
    pace: "together",
    teamMode: "FFA",
    quizMode: "NORMAL",
  });
  const { code } = await server.post("/rooms");
  const pupil = await Client.connect(server, code, "pupil", `token-of-the-pupil-in-${code}`);
  await pupil.move({ type: "claim", code: card });
  await server.post(`/rooms/${code}/start`);
  const forms = new Set();
  while (forms.size < 4 || pupil.view.me.chest.opened < 2 || !pupil.view.sprint) {
    for (const { question } of pupil.view.me.marked) forms.add(question.form);
    await step(server, code, pupil);
  }
  return stop(server, code, pupil);
}

/** Stops in a last stand, at the chart of a question that has been asked again. */
async function stopInLastStand(server, card) {
  await server.post("/config/set-config", { lastStand: true });
  const { code } = await server.post("/rooms");
  await server.post("/config/set-config", { lastStand: false });
  const pupil = await Client.connect(server, code, "pupil", `token-of-the-pupil-in-${code}`);
  await pupil.move({ type: "claim", code: card });
  await server.post(`/rooms/${code}/start`);
  while (!pupil.view.sprint) await step(server, code, pupil);
  await pupil.move(pupil.cardMove(false));
  while (!pupil.view.led?.canAskAgain) await step(server, code, pupil);
  await server.order(code, { type: "lead", to: "ask-again" });
  await pupil.until((view) => view.led.askedAgain);
  while (pupil.view.quiz.step === "open") await step(server, code, pupil);
  return stop(server, code, pupil);
}

/** Stops with every kind of question answered: in mid-play, and after a last stand. */
async function stopWithEveryKind(server, card) {
  const { set } = await server.get("/config/get-questions");
  const questions = Object.values(await oneOfEach(server));
  const { id } = await server.post("/sets", { title: "Kinds", questions });
  await server.post("/config/choose-set", { id });
  const games = [];
  for (const pace of ["led", "together"]) {
    await server.post("/config/set-config", { pace, quizMode: "TIME_RUSH", lastStand: true });
    const { code } = await server.post("/rooms");
    const pupil = await Client.connect(server, code, "pupil", `token-of-the-pupil-in-${code}`);
    await pupil.move({ type: "claim", code: card });
    await server.post(`/rooms/${code}/start`);
    while (!pupil.view.sprint && !pupil.view.quiz) await step(server, code, pupil);
    await pupil.move(pupil.view.sprint ? pupil.cardMove(false) : pupil.answerMove(false));
    const isFarEnough = ({ ending, me }) => (pace === "led" ? me.answered >= 6 : ending);
    while (!isFarEnough(pupil.view)) await step(server, code, pupil);
    games.push({ ...(await stop(server, code, pupil)), standWon: pupil.view.standWon });
  }
  await server.post("/config/set-config", { lastStand: false });
  await server.post("/config/choose-set", { id: set });
  return games;
}

async function stop(server, code, pupil) {
  const { answers } = await server.get(`/rooms/${code}/report`);
  const standing = standingOf(pupil.view);
  await server.kill();
  await server.launch();
  return {
    code,
    standing,
    answers: answers.length,
    points: pupil.view.crews.map(({ points }) => points),
  };
}

test.runIf(process.env.KEEP_GAMES)("games are stopped in each phase, and kept", async () => {
  const server = await Server.start((tuning) => {
    tuning.limits.messages.everyMs = 1;
    endSoon(tuning);
    tuning.chests.sprintPercent = 1;
    tuning.together.sprintPercent = 10;
  });
  const card = await furnish(server);
  const games = [];
  const highUp = await stopHighUp(server, card);
  const lastStand = await stopInLastStand(server, card);
  for (const mode of modes) {
    await server.post("/config/set-config", mode);
    for (let tries = 0; tries < 6; tries++) {
      const game = await stopSomewhereNew(server, card, games);
      if (!game) continue;
      games.push(game);
      tries = 0;
    }
  }
  games.push(highUp, lastStand, ...(await stopWithEveryKind(server, card)));
  await server.kill();
  const database = new DatabaseSync(join(server.data, "quizisles.db"));
  const stem = `tests/stored/format-${database.prepare("PRAGMA user_version").get().user_version}`;
  rmSync(`${stem}.db`, { force: true });
  database.exec(`VACUUM INTO '${stem}.db'`);
  writeFileSync(`${stem}.json`, `${JSON.stringify(games, null, 2)}\n`);
  expect(games.length).toBeGreaterThan(20);
});
