import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

export const program = resolve(process.env.PROGRAM ?? "build/bin/quizisles");

/** Whether it is the Windows program, which a script of the same name runs under Wine. */
export const onWindows = existsSync(`${program}.exe`);

// Wine leaves a killed program's connections open, so a request on one would never be answered.
if (onWindows) {
  const send = fetch;
  globalThis.fetch = (url, how = {}) =>
    send(url, { ...how, headers: { ...how.headers, Connection: "close" } });
}

/** What the program is started with: nothing, but a sanitizer's options and Wine's `VISUAL_CPP`. */
const passedOn = () =>
  Object.entries(process.env).filter(([name]) => /SAN_OPTIONS$|^VISUAL_CPP$/.test(name));

/** Whether no other user may read a file. Wine does not keep Windows' permissions, so cannot say. */
export function expectPrivate(path) {
  if (!onWindows) expect([path, statSync(path).mode & 0o077]).toEqual([path, 0]);
}

/** A folder that is removed when the test ends. Its name has a space, as many users' do. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "quiz isles "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Shortens the time that the stage is given, and leaves pupils all of theirs. */
export function hurry(tuning, factor = 50) {
  const shorten = (group, names) => {
    for (const name of names) group[name] = Math.ceil(group[name] / factor);
  };
  shorten(tuning.beats, Object.keys(tuning.beats));
  shorten(tuning.bots, ["chooseMs", "answerMs", "quizMs"]);
  shorten(tuning.waits, ["revealMs", "revealWordMs"]);
  shorten(tuning.together, ["markersMs", "lastLookMs", "slowDownMs", "hastyMs"]);
  tuning.defaults.explain = false;
  tuning.limits.messages.everyMs = 1;
  // A busy test machine must not be taken for a sleeping one.
  tuning.waits.asleepMs = 120_000;
}

/** Makes a game short, at either pace and in any mode. */
export function endSoon({ board }) {
  board.trophyCosts = board.together.trophyCosts = [3, 6];
  board.boss.healthInTurns.fill({ base: 24, eachRound: 0 });
  board.boss.healthTogether.fill({ base: 32, eachRound: 0 });
}

/** The real program, on loopback, in a folder of its own where `retune` has edited its tuning. */
export class Server {
  port = 0;

  static async start(retune = hurry, options = {}) {
    const server = new Server(scratch(), retune);
    onTestFinished(() => server.kill());
    await server.launch(options);
    return server;
  }

  constructor(folder, retune) {
    this.folder = folder;
    this.data = join(folder, "data");
    this.models = join(folder, "models");
    const share = join(folder, "share/quizisles");
    cpSync(program, join(folder, "bin/quizisles"));
    cpSync("content", join(share, "content"), { recursive: true });
    symlinkSync(resolve(program, "../../share/quizisles/web"), join(share, "web"));
    if (onWindows) {
      for (const name of readdirSync(dirname(program)).filter((each) => each.includes("."))) {
        symlinkSync(join(dirname(program), name), join(folder, "bin", name));
      }
    } else {
      symlinkSync(resolve(program, "../../libexec"), join(folder, "libexec"));
    }
    const tuning = JSON.parse(readFileSync("content/tuning.json", "utf8"));
    retune(tuning);
    writeFileSync(join(share, "content/tuning.json"), JSON.stringify(tuning));
  }

  /** Starts the program with no environment, on the port that it had before if there was one. */
  async launch({ env = {}, prefix = [], options = [] } = {}) {
    const serve = ["serve", "--host", "127.0.0.1", "--port", `${this.port}`, "--data", this.data];
    serve.push("--models", this.models, ...options);
    const [command, ...rest] = [...prefix, join(this.folder, "bin/quizisles"), ...serve];
    env = { ...Object.fromEntries(passedOn()), ...env };
    this.log = "";
    this.process = spawn(command, rest, { env, cwd: "/", stdio: ["ignore", "pipe", "pipe"] });
    for (const output of [this.process.stdout, this.process.stderr]) {
      output.on("data", (text) => {
        this.log += text;
      });
    }
    this.process.stderr.on("data", (text) => process.stderr.write(text));
    this.exited = once(this.process, "exit");
    const [banner] = await Promise.race([once(this.process.stdout, "data"), this.exited]);
    this.banner = `${banner}`;
    this.link = this.banner.match(/http:\/\/localhost:\d+\/teacher\?token=\w+/)?.[0];
    this.port = Number(this.banner.match(/(?:localhost:|on port )(\d+)/)[1]);
    this.origin = `http://127.0.0.1:${this.port}`;
    this.secret = readFileSync(join(this.data, "teacher-token"), "utf8");
  }

  async kill(signal = "SIGKILL") {
    this.process?.kill(signal);
    return this.exited;
  }

  /** Calls a teacher's route and returns the response. */
  request(method, path, body) {
    const raw = typeof body !== "object" || body instanceof FormData || body instanceof Buffer;
    return fetch(`${this.origin}/api/v1${path}`, {
      method,
      headers: this.cookie ? { Cookie: this.cookie } : { Authorization: `Bearer ${this.secret}` },
      body: raw ? body : JSON.stringify(body),
    });
  }

  /** Posts to a route that signs a teacher in, and returns the server as that teacher has it. */
  async signIn(route, body) {
    const response = await fetch(this.origin + route, {
      method: "POST",
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${response.status} ${(await response.json()).message}`);
    const [cookie] = response.headers.get("set-cookie").split(";");
    return Object.assign(Object.create(this), { cookie });
  }

  async addTeacher(name, password = `the password of ${name}`) {
    const { url } = await this.post("/teachers", { name });
    return this.signIn("/invitation", { key: new URL(url).hash.slice(1), password });
  }

  async call(method, path, body) {
    const response = await this.request(method, path, body);
    const reply = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${reply.message}`);
    return reply;
  }

  get(path) {
    return this.call("GET", path);
  }

  post(path, body) {
    return this.call("POST", path, body);
  }

  order(code, order) {
    return this.post(`/rooms/${code}/orders`, order);
  }

  /** Opens a room on sums whose keys a test can work out, and returns its code. */
  async openRoom(config = {}) {
    await this.post("/config/confirm-questions", { title: "Sums", questions: sums(60) });
    await this.post("/config/set-config", { numberOfPlayers: 2, ...config });
    return (await this.post("/rooms")).code;
  }
}

export function sums(count) {
  return Array.from({ length: count }, (_, number) => ({
    kind: "choice",
    text: `What is ${number} + 100?`,
    choices: [100, 200, 300, 400].map((extra) => `${number + extra}`),
    correct: [`${number + 100}`],
    explanation: `Put a one before the tens of ${number}.`,
  }));
}

export function keyOf(text) {
  return `${Number(text.match(/\d+/)[0]) + 100}`;
}
