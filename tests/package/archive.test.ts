import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { filesIn } from "../../scripts/package/files.ts";
import { install, runJob, writing } from "../support/ai.ts";
import { Client } from "../support/client.ts";
import { workbook } from "../support/files.ts";
import { hurry, scratch } from "../support/server.ts";
import { loadedCode, serve, unpack } from "./unpacked.ts";

let top: string;

beforeAll(() => {
  const unpacked = unpack();
  top = unpacked.top;
  const file = join(top, "share/quizisles/content/tuning.json");
  const tuning = JSON.parse(readFileSync(file, "utf8"));
  hurry(tuning, 500);
  writeFileSync(file, JSON.stringify(tuning));
  return unpacked.remove;
});

function run(parameters, env = {}) {
  return new Promise((done) => {
    execFile(join(top, "bin/quizisles"), parameters, { env, cwd: "/" }, (_, out, log) =>
      done({ out, log }),
    );
  });
}

test("it holds the docs and only real files, which anyone can read", () => {
  const paths = readdirSync(top, { recursive: true });
  expect(paths).toEqual(expect.arrayContaining(["LICENSE", "README.md", "docs/teacher-guide.md"]));
  expect(paths.includes("deploy")).toBe(existsSync("deploy"));
  const odd = paths.filter((path) => {
    const entry = lstatSync(join(top, path));
    return entry.isSymbolicLink() || (entry.mode & 0o004) === 0;
  });
  expect(odd).toEqual([]);
});

test("the desktop's launcher starts the program, from the folder and from the menu", () => {
  const home = scratch();
  execFileSync(join(top, "add-to-menu"), { env: { HOME: home, PATH: "/usr/bin:/bin" } });
  expect(existsSync(join(home, ".local/share/icons/quizisles.svg"))).toBe(true);
  for (const folder of [top, join(home, ".local/share/applications")]) {
    const file = join(folder, "quizisles.desktop");
    // A desktop takes away one backslash as it reads the line, and another as it parts the words.
    const [, quoted] = readFileSync(file, "utf8").match(/^Exec=sh -c "(.*)" %k$/m);
    const script = `${quoted.replaceAll("\\\\", "")} --help`;
    expect(`${execFileSync("sh", ["-c", script, file])}`).toContain("open the one that is running");
  }
});

test("no file names the folder of the build's tools", () => {
  const tools = process.env.BUILD_TOOLS;
  expect(readFileSync("build/bin/quizisles").includes(tools)).toBe(true);
  expect(filesIn(top).filter((path) => readFileSync(path).includes(tools))).toEqual([]);
});

test("the index of licences leads to texts for libraries, headers, scripts and fonts", () => {
  const index = readFileSync(join(top, "licences/README.md"), "utf8");
  const rows = [...index.matchAll(/^\| \[(.+)\]\((.+)\) \| \d\S* \| \S.* \|$/gm)];
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(rows.map(([, name]) => name)).toEqual(
    expect.arrayContaining([
      ...["ollama", "onnxruntime-cpp", "openssl", "libsqlite", "libstdcxx", "krb5"],
      ...["libboost-headers", "nlohmann_json", "cli11", "spdlog", "fmt"],
      ...[...Object.keys(dependencies), "scheduler", "katex-fonts"],
    ]),
  );
  for (const [, name, place] of rows) {
    const texts = filesIn(join(top, "licences", place)).map((path) => readFileSync(path, "utf8"));
    expect(texts.join(), name).toMatch(/copyright|permission/i);
  }
});

test("it serves the pages and all that they link to", async () => {
  const server = await serve(top);
  const code = await server.openRoom();
  const stage = new URL((await server.get(`/rooms/${code}`)).stageUrl).pathname;
  for (const path of ["/", "/teacher", stage]) {
    const page = await (await fetch(server.origin + path)).text();
    const links = [...page.matchAll(/"\.(\/assets\/[^"]+)"/g)].map(([, link]) => link);
    expect(links.length, path).toBeGreaterThan(1);
    for (const link of links) {
      const served = Buffer.from(await (await fetch(server.origin + link)).arrayBuffer());
      expect(served.equals(readFileSync(join(top, "share/quizisles/web", link))), link).toBe(true);
    }
  }
});

/** Answers rightly and votes at once. It returns the replies to its answers, as they are sent. */
function play(pupil) {
  const sent = new Set();
  const replies = [];
  const isNew = (key) => !sent.has(key) && sent.add(key);
  pupil.onUpdate = ({ quiz, ballot, me }) => {
    if (ballot?.crew === me.crew && isNew(`vote ${ballot.id}`)) {
      pupil.move({ type: "vote", ballot: ballot.id, option: 0 });
    }
    if (quiz?.step !== "open" || !quiz.entrants.some(({ crew }) => crew === me.crew)) return;
    for (const slot of quiz.questions.keys()) {
      if (isNew(`${quiz.id} ${slot}`)) replies.push(pupil.move(pupil.answerMove(true, slot)));
    }
  };
  return replies;
}

test("two pupils play a whole game, and the report has their answers", async () => {
  const server = await serve(top);
  const code = await server.openRoom({ pace: "turns", minutes: 0, boardNumber: 3 });
  const pupils = [await Client.join(server, code, "Bo"), await Client.join(server, code, "李")];
  const replies = pupils.map(play);
  await server.post(`/rooms/${code}/start`);
  await expect.poll(() => pupils[0].view.ending?.cause, { timeout: 100_000 }).toBe("trophies");

  const acknowledged = (await Promise.all(replies.flat())).filter(({ type }) => type === "ack");
  expect(acknowledged.length).toBeGreaterThan(5);
  expect((await server.get(`/rooms/${code}/report`)).answers).toHaveLength(acknowledged.length);
  expect(loadedCode(server, top).outside).toEqual([]);
});

test("it imports a workbook, and text in an old encoding", async () => {
  const rows = [
    ["question", "choiceA", "choiceB", "answer"],
    ["Où est le café ?", "Ici", "Là", "B"],
  ];
  const latin = Buffer.from(rows.map((row) => row.join()).join("\n"), "latin1");
  for (const bytes of [await workbook({ Sheet1: rows }), latin]) {
    const file = join(scratch(), "questions");
    writeFileSync(file, bytes);
    const { questions } = JSON.parse((await run(["import", file, "--json"])).out);
    expect(questions).toMatchObject([{ text: "Où est le café ?", correct: ["Là"] }]);
  }
});

test("Ollama and ONNX Runtime run, on no code from outside but glibc", async () => {
  const server = await serve(top);
  for (const model of ["babbler.gguf", "yolo"]) install(server.models, model);

  const form = new FormData();
  form.append("file", new Blob([readFileSync("tests/models/photos/6.webp")]), "photo.webp");
  expect((await server.post("/ai/recognize", form)).items[0].label).toBe("apple");
  const job = await runJob(server, writing(1, { item: "leaf" }));
  expect(job).toMatchObject({ state: "done", model: "babbler.gguf" });
  expect(job.questions).toHaveLength(1);

  const { inside, outside } = loadedCode(server, top);
  expect(outside).toEqual([]);
  expect(inside).toEqual(
    expect.arrayContaining([
      ...["bin/quizisles", "libexec/quizisles-ai", "libexec/ollama"],
      expect.stringMatching(/^lib\/libonnxruntime/),
      // Ollama picks one of these as it runs, so the loader alone would not miss them.
      expect.stringMatching(/^lib\/ollama\/libggml-cpu-/),
    ]),
  );
});

test("a download checks HTTPS against the system's authorities, or the school's", async () => {
  const folder = scratch();
  const [cert, key] = [join(folder, "hub.crt"), join(folder, "hub.key")];
  const make =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=Hub -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...make.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
  const hub = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (_, response) =>
    response.writeHead(418).end(),
  ).listen(0, "127.0.0.1");
  await once(hub, "listening");
  onTestFinished(() => hub.close());

  const pull = ["models", "pull", "granite-3.3-2b", "--data", folder, "--models", folder];
  const env = { HF_ENDPOINT: `https://127.0.0.1:${hub.address().port}` };
  // If the system's authorities could not be read, libcurl would blame them and not the peer.
  expect((await run(pull, env)).log).toContain("SSL peer certificate");
  expect((await run(pull, { ...env, SSL_CERT_FILE: cert })).log).toContain("HTTP status 418");
});
