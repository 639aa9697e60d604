import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";

async function listen(handle, port = 0) {
  const server = createServer(handle).listen(port, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** What a model might write: sound questions, each about something else. */
export const facts = [
  ["the gas that plants take in to make food", "Carbon dioxide", "Helium", "Neon gas", "Hydrogen"],
  ["the organ that pumps blood", "Heart", "Liver", "Lung", "Brain"],
  ["the solid form of water", "Ice", "Steam", "Fog", "Dew"],
  ["the planet with bright rings", "Saturn", "Mars", "Venus", "Mercury"],
  ["the animal that a tadpole becomes", "Frog", "Newt", "Fish", "Snail"],
  ["the metal that a magnet pulls", "Iron", "Gold", "Copper", "Tin"],
].map(([clue, answer, ...wrong]) => ({
  clue,
  fact: `${answer}: ${clue}.`,
  question: `Name ${clue}.`,
  answer,
  wrong,
}));

/** A question whose key the scripted model's own checker disputes. */
export function miskeyed({ answer, wrong: [first, ...rest], ...written }) {
  return { ...written, answer: first, wrong: [answer, ...rest] };
}

/** What the model says when it is only asked to answer or mark. */
function examine({ messages }) {
  const asked = messages.at(-1).content;
  const known = facts.find(({ question }) => asked.includes(question));
  if (/^A\. /m.test(asked))
    return asked.match(new RegExp(`^(.)\\. ${known?.answer}$`, "m"))?.[1] ?? "A";
  if (asked.includes("A pupil says")) return "No";
  return known ? `${known.answer} | ${known.wrong.join("; ")}` : "Ready";
}

const ordinary = ({ logprobs }, content, finish_reason = "stop") => ({
  choices: [
    {
      message: { content },
      finish_reason,
      logprobs: logprobs && {
        content: [{ top_logprobs: [{ token: content.split(" ")[0], logprob: 0 }] }],
      },
    },
  ],
});

/**
 * An OpenAI-style server that writes what it is told to, in order, and then repeats the last. A
 * step is a question, a function of the request that gives one (in its own time), "cut" for a reply
 * cut short, "crash" or "hang". Asked for a glossary, it gives one step's line. It can answer
 * `facts`, and otherwise picks A. `writing` holds the requests that took a step.
 *
 * To be another service, give `refuse`, which may return a status, a body and headers, and `reply`.
 */
export async function scriptedModel(script, { port = 0, refuse, reply = ordinary } = {}) {
  const requests = [];
  const writing = [];
  const origin = await listen(async (request, response) => {
    // In Ollama's place, it agrees to load any model.
    if (request.url.startsWith("/api/")) return response.end("{}");
    const body = await json(request);
    requests.push({ ...body, authorization: request.headers.authorization });
    const [status, error, headers] = refuse?.(body) || [];
    if (status) return response.writeHead(status, headers).end(JSON.stringify(error));
    const say = (...said) => response.end(JSON.stringify(reply(body, ...said)));
    const asked = body.messages.at(-1).content;
    const isPlan = /^"(?!The Tudors").*: \d+ (more )?words/.test(asked);
    if (!isPlan && !body.response_format?.json_schema.schema.properties.question)
      return say(examine(body));
    const next = script[Math.min(writing.push(body), script.length) - 1];
    const step = typeof next === "function" ? await next(body) : next;
    if (step === "crash") return response.destroy();
    if (step === "cut") return say('{"fact":"It was', "length");
    if (step !== "hang") say(isPlan ? `${step.answer}: ${step.clue}` : JSON.stringify(step));
  }, port);
  return { url: `${origin}/v1`, model: "scripted", requests, writing };
}

/** The files of one of the tiny models in tests/models, by their paths. */
export function filesOf(model) {
  const folder = join("tests/models", model);
  const paths = readdirSync(folder, { recursive: true });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path))]),
  );
}

/**
 * A hub with tiny models under the real ones' names. Start the program with its `env`. While
 * `fault` is set, downloads are "cut" or "stalled" half way, "altered", or "whole" whatever the range.
 */
export async function standInHub() {
  const repositories = {
    "ibm-granite": { "granite-Q4_K_M.gguf": readFileSync("tests/models/babbler.gguf") },
    SimianLuo: { ...filesOf("painter"), "unet/weights.bin": Buffer.from("not wanted") },
  };
  const hash = (kind, ...parts) => createHash(kind).update(Buffer.concat(parts)).digest("hex");
  const hub = { ranges: [], fault: undefined };
  const origin = await listen((request, response) => {
    const [, owner] = request.url.replace("/api/models", "").split("/");
    const files = repositories[owner];
    if (!files) return response.writeHead(403).end();
    if (request.url.startsWith("/api/")) {
      const entries = Object.entries(files).map(([path, bytes]) => ({
        path,
        size: bytes.length,
        oid: hash("sha1", Buffer.from(`blob ${bytes.length}\0`), bytes),
        lfs: /onnx|gguf/.test(path) ? { oid: hash("sha256", bytes) } : undefined,
      }));
      return response.end(JSON.stringify(entries));
    }
    const from = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
    hub.ranges.push(from);
    const start = hub.fault === "whole" ? 0 : from;
    const bytes = Buffer.from(files[request.url.split("/resolve/main/")[1]].subarray(start));
    response.writeHead(start > 0 ? 206 : 200, { "Content-Length": bytes.length });
    if (hub.fault === "altered") bytes[0] ^= 1;
    if (hub.fault !== "cut" && hub.fault !== "stalled") return response.end(bytes);
    const half = bytes.subarray(0, Math.floor(bytes.length / 2));
    response.write(half, () => hub.fault === "cut" && response.destroy());
  });
  hub.env = { HF_ENDPOINT: origin };
  return hub;
}

/** Copies tiny models into a models folder, as from a USB stick. Later ones are laid over the first. */
export function install(folder, model, ...overlays) {
  for (const each of [model, ...overlays]) {
    cpSync(join("tests/models", each), join(folder, model), { recursive: true });
  }
  return join(folder, model);
}

/** Waits until a job has ended, or until it is as `holds` wants, and returns it. */
export async function jobWhen(server, { id }, holds = (job) => !/waiting|running/.test(job.state)) {
  const get = () => server.get(`/ai/jobs/${id}`);
  await expect.poll(get, { timeout: 100_000 }).toSatisfy(holds);
  return get();
}

export async function runJob(server, task) {
  return jobWhen(server, await server.post("/ai/jobs", task));
}

export function writing(count, more = {}) {
  return { type: "write-questions", subject: "Science", age: 10, count, ...more };
}

/** The programs that are running, zombies aside. */
export function processes() {
  return execFileSync("ps", ["-A", "-o", "pid=,ppid=,nice=,stat=,args="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , , state]) => !state.startsWith("Z"))
    .map(([id, parent, nice, , ...command]) => ({
      id: Number(id),
      parent: Number(parent),
      nice: Number(nice),
      command: command.join(" "),
    }));
}

/** Those that a program has started, and theirs. */
export function descendants(id, all = processes()) {
  return all
    .filter(({ parent }) => parent === id)
    .flatMap((child) => [child, ...descendants(child.id, all)]);
}
