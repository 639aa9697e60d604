// One question of each kind that is not simply picked from words, and the answers to them.
import { readFileSync } from "node:fs";

const stages = ["egg", "larva", "pupa", "moth"];
const all = {
  order: { kind: "order", text: "From first to last", choices: stages, correct: stages },
  match: {
    kind: "match",
    text: "What is each?",
    prompts: ["owl", "cod", "emu"],
    choices: ["bird", "fish", "reptile"],
    correct: ["bird", "fish", "bird"],
  },
  label: {
    kind: "label",
    text: "Name the parts",
    places: [
      { x: 500, y: 1000 },
      { x: 250, y: 0 },
    ],
    choices: ["root", "leaf", "stem"],
    correct: ["root", "leaf"],
  },
  listen: { kind: "listen", text: "Type what you hear", choices: [], correct: ["rhythm"] },
  expression: {
    kind: "expression",
    text: "Expand it",
    choices: [],
    correct: ["3x+3"],
    form: "expanded",
  },
  unit: { kind: "number", text: "How fast?", choices: [], correct: ["5"], unit: "m/s" },
  pictures: { kind: "choice", text: "Which barks?", choices: ["cat", "dog"], correct: ["dog"] },
};

/** A WAV file of a hum. */
export function hum(seconds = 0.3, rate = 22_050) {
  const samples = Int16Array.from({ length: seconds * rate }, (_, at) => 9000 * Math.sin(at / 9));
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  header.writeUInt32LE(36 + samples.byteLength, 4);
  for (const [at, value] of [16, 0x10001, rate, 2 * rate, 0x100002].entries()) {
    header.writeUInt32LE(value, 16 + 4 * at);
  }
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

/** The questions by name, once their pictures and their sound are on the server. */
export async function oneOfEach(server) {
  const picture = async (name) =>
    (await server.post("/pictures", readFileSync(`tests/models/photos/${name}`))).id;
  const made = structuredClone(all);
  for (const question of Object.values(made)) question.explanation = "";
  made.label.picture = { id: await picture("6.png"), alt: "A plant" };
  made.pictures.choicePictures = [await picture("2.jpg"), await picture("6.webp")];
  made.listen.sound = (await server.post("/sounds", hum())).id;
  return made;
}

/** What to send for one of them as it is shown, unless it is some other question. */
export function answerTo({ text, choices, proposed }, right) {
  const asked = Object.values(all).find((each) => each.text === text);
  if (!asked) return undefined;
  if (proposed) return { picked: [0], typed: "" };
  if (choices.length === 0) return { picked: [], typed: right ? asked.correct[0] : "0" };
  const picked = asked.correct.map((answer) => choices.indexOf(answer));
  return { picked: right ? picked : picked.map((at) => (at + 1) % choices.length), typed: "" };
}
