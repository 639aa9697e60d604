import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { falseSteps, judgeOf, worth } from "../support/drills.ts";
import { program, Server } from "../support/server.ts";

const run = (line) => spawnSync(program, ["drill", ...line.split(" ")], { encoding: "utf8" });
const made = (line) => JSON.parse(run(`${line} --json`).stdout);
const seeds = Number(process.env.DRILL_SEEDS ?? 1);

/** Each level as it comes, and with each value of each option by itself. */
function recipesOf({ ages, options }) {
  const choices = options
    .filter(({ name }) => name !== "currency")
    .flatMap(({ name, values }) => values.map((value) => [{ name, values: [value.name] }]));
  return ages.flatMap((_, at) =>
    [[], ...choices].map((each) => ({ level: at + 1, options: each })),
  );
}

async function faultsOf(server, { kind, text, choices, correct, picture, explanation }) {
  if (kind === "order") {
    const values = correct.map((each) => worth(each));
    return values.every((each, at) => at === 0 || values[at - 1] < each) ? [] : ["its order"];
  }
  const svg = picture && (await (await fetch(`${server.origin}/pictures/${picture.id}`)).text());
  const isRight = judgeOf(text, svg);
  const right = (kind === "choice" ? choices : correct).filter(isRight);
  return [
    ...(`${right}` === `${correct}` ? [] : [`the right answers are ${right}`]),
    ...(kind === "choice" && choices.length !== 4 ? ["it lacks a choice"] : []),
    ...falseSteps(explanation),
  ];
}

test("every key, and no wrong choice, is right by a second working", {
  timeout: 600_000,
}, async () => {
  const server = await Server.start();
  const { drills } = await server.get("/drills");
  expect(drills.length).toBeGreaterThanOrEqual(20);
  const faults = new Map();
  for (const drill of drills) {
    for (const recipe of recipesOf(drill)) {
      for (let seed = 1; seed <= seeds; seed++) {
        const { questions } = await server.post(`/drills/${drill.name}`, { ...recipe, seed });
        for (const question of questions) {
          const found = await faultsOf(server, question).catch((error) => [error.message]);
          if (found.length > 0) faults.set(drill.name, `${found}: ${JSON.stringify(question)}`);
        }
      }
    }
  }
  expect([...faults.values()]).toEqual([]);
});

test("the other languages ask the same sums, each with its own marks", async () => {
  const server = await Server.start();
  const digits = (texts) => texts.map((each) => each.replace(/\D/g, ""));
  const gist = ({ kind, choices, correct }) => [kind, digits(choices), digits(correct)];
  for (const { name, ages } of (await server.get("/drills")).drills) {
    for (const level of [1, ages.length]) {
      const inLanguage = async (language) =>
        (await server.post(`/drills/${name}`, { level, language })).questions;
      const english = await inLanguage("en");
      for (const language of ["fr", "es", "ar"]) {
        const questions = await inLanguage(language);
        expect(questions.map(gist), `${name} ${language}`).toEqual(english.map(gist));
        const texts = questions
          .flatMap(({ text, explanation, choices }) => [text, explanation, ...choices])
          .join("\n");
        if (language !== "ar") expect(texts).not.toMatch(/\d\.\d/);
        // No sign of a sum is left to the direction of an Arabic sentence.
        const loose = questions.map(({ text, explanation }) =>
          `${text} ${explanation}`.replace(/\u2066.*?\u2069|\\\(.*?\\\)/g, ""),
        );
        if (language === "ar") expect(loose.join()).not.toMatch(/[+−×÷=°%]/);
      }
    }
  }
});

test("the command lists the drills, and a seed gives the same questions", () => {
  expect(made("--list").drills.map(({ name }) => name)).toContain("times-tables");
  expect(run("--list").stdout).toContain("--tables 2,3,4");
  const line = "times-tables --tables 3,4,8 --count 30 --seed";
  const { questions } = made(`${line} 7`);
  expect(new Set(questions.map(({ text }) => text)).size).toBe(30);
  for (const { text } of questions) expect(text).toMatch(/\b[348]\b/);
  expect(made(`${line} 7`).questions).toEqual(questions);
  expect(made(`${line} 8`).questions).not.toEqual(questions);
  expect(made("equations --age 13 --seed 1")).toEqual(made("equations --level 3 --seed 1"));
  expect(run("telling-the-time --language fr --count 1").stdout).toContain("Une horloge.");
  const many = run("times-tables --tables 7 --count 100 --json");
  expect(JSON.parse(many.stdout).questions).toHaveLength(100);
  expect(many.stderr).toContain("only 21 different");
});

test.each([
  ["sums", 'no drill called "sums"'],
  ["times-tables --tables 13", "takes 2, 3"],
  ["times-tables --shape circles", 'no option called "shape"'],
  ["times-tables --level 4", "levels 1 to 3"],
  ["times-tables --language de", "English, French"],
  ["--json", "Name a drill"],
])("drill %s is refused in one line", (line, cause) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});

const sevens = { options: [{ name: "tables", values: ["7"] }] };
const textsOf = ({ questions }) => questions.map(({ question }) => question.text);

test("each game of a drill has questions of its own, and a led one goes on after a restart", async () => {
  const server = await Server.start();
  const { set } = await server.post("/drills/addition");
  await server.post("/config/choose-set", { id: set });
  const first = (await server.post("/rooms")).code;
  const second = (await server.post(`/rooms/${first}/again`)).code;
  const [one, other] = await Promise.all(
    [first, second].map((code) => server.get(`/rooms/${code}/report`)),
  );
  expect(new Set(textsOf(one)).size).toBe(300);
  expect(textsOf(other)).not.toEqual(textsOf(one));

  const tables = await server.post("/drills/times-tables", sevens);
  expect(tables.title).toBe("Times tables: 7");
  const { code } = await server.post(`/sets/${tables.set}/rooms`, { pace: "led", movesEvery: 0 });
  const bo = await Client.join(server, code, "Bo");
  const leadTo = async (number) => {
    while (bo.view.led?.number !== number) {
      await server.post(`/rooms/${code}/next`);
      await bo.ping();
    }
  };
  await leadTo(20);
  await server.kill();
  await server.launch();
  await bo.open();
  await leadTo(30);
  expect(bo.view).toMatchObject({ status: "playing", led: { count: 0 } });
});

test("a drill's practice link stays open while a class plays it, and is its teacher's alone", async () => {
  const server = await Server.start();
  const { set } = await server.post("/drills/times-tables", sevens);
  const { link } = await server.post(`/sets/${set}/practice`);
  await Client.join(server, (await server.post(`/sets/${set}/rooms`)).code, "Bo");
  const practice = `${server.origin}/api/practice/${link.split("/").at(-1)}`;
  const { code } = await (await fetch(practice, { method: "POST" })).json();
  expect((await server.get(`/rooms/${code}/report`)).drill).toBe(set);
  expect((await server.get("/sets")).sets).toContainEqual(
    expect.objectContaining({ id: set, hasPractice: true }),
  );

  const colleague = await server.addTeacher("Otter");
  expect((await colleague.get(`/sets/${set}/practice`)).link).toBeUndefined();
  expect((await colleague.get("/sets")).sets.map(({ id }) => id)).not.toContain(set);
  expect((await fetch(`${server.origin}/api/v1/drills`)).status).toBe(401);
  for (const id of ["drill~", `${set}~`, set.replace("~2~", "~9~"), `${set}_13`]) {
    expect([400, 404]).toContain((await server.request("GET", `/sets/${id}`)).status);
  }
});

test("a drawing survives a copy, JSON and Moodle XML, and the other formats say that it cannot", async () => {
  const server = await Server.start();
  const { set, questions } = await server.post("/drills/telling-the-time");
  const copy = await server.post("/sets", { title: "Clocks", from: [set] });
  expect(copy.set.entries.map(({ question }) => question)).toEqual(questions);
  const exported = async (format) =>
    (await server.request("GET", `/sets/${copy.id}/export/${format}`)).text();
  const again = await server.post("/import", Buffer.from(await exported("json")));
  expect(again.questions).toEqual(questions);
  const [, file] = (await exported("xml")).match(/<file name="drawing.svg".*?>(.*?)</);
  const picture = await fetch(`${server.origin}/pictures/${questions[0].picture.id}`);
  expect(picture.headers.get("content-type")).toBe("image/svg+xml");
  expect(Buffer.from(file, "base64").toString()).toBe(await picture.text());
  for (const format of ["csv", "gift"]) {
    const { skipped } = await server.get(`/sets/${set}/export/${format}/losses`);
    expect(skipped.map(({ why }) => why)).toEqual(
      questions.map(() => expect.stringContaining("drawing")),
    );
  }
});
