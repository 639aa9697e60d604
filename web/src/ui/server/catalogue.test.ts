import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import ar from "./ar.json";
import { translate } from "./catalogue.ts";
import es from "./es.json";
import fr from "./fr.json";

// These speak only to a terminal, which is in English.
const terminalOnly = [
  "src/formats/disk/load.hpp",
  "src/app/access/certificate.cpp",
  "src/app/cli/*",
  "src/app/common/content.cpp",
  "src/formats/content/{flood,trials}_files.cpp",
  "src/isles/flood/scene.cpp",
  "src/net/{client,tls}.cpp",
];

const literal = String.raw`R"\((?:(?!\)").)*\)"|"(?:\\.|[^"\\\n])*"`;
const keyed = new RegExp(String.raw`\b(?:say\(|refuse\([^,;"]+,)\s*((?:(?:${literal})\s*)+)`, "g");
const textOf = (written) => (written[0] === "R" ? written.slice(3, -2) : JSON.parse(written));

/** Adjacent C++ literals are one string. */
const keysIn = (source) =>
  [...source.matchAll(keyed)].map(([, run]) =>
    run.match(new RegExp(literal, "g")).map(textOf).join(""),
  );

const said = new Set(
  globSync("src/**/*.{cpp,hpp}", { exclude: terminalOnly })
    .flatMap((path) => keysIn(readFileSync(path, "utf8")))
    .filter((key) => key !== "{}"),
);
const content = globSync("content/**/*.json")
  .map((path) => readFileSync(path, "utf8"))
  .join("");

test("keys are found however the source writes them", () => {
  const source = `refuse(Cause::paused,\n "One " "two {}.", "part"); say(R"(a "b")"); essay("no");`;
  expect(keysIn(source)).toEqual(["One two {}.", 'a "b"']);
});

describe.each(Object.entries({ fr, es, ar }))("%s", (_, catalogue) => {
  test("translates all that the server can say to a page", () => {
    expect([...said].filter((key) => !catalogue[key])).toEqual([]);
  });

  test("has the same keys as the others, and each is in the program or its content", () => {
    const keys = Object.keys(catalogue);
    expect(keys).toEqual(Object.keys(fr));
    expect(keys.filter((key) => !said.has(key) && !content.includes(`"${key}"`))).toEqual([]);
  });

  test("carries over every part once", () => {
    for (const [key, text] of Object.entries(catalogue)) {
      const holes = (key.match(/\{\}/g) ?? []).map((_, index) => `{${index + 1}}`);
      expect((text.match(/\{\d\}/g) ?? []).sort(), key).toEqual(holes);
    }
  });
});

describe("translating", () => {
  const say = (key, ...parts) => ({ key, parts });
  const unplayable = (answer) =>
    say(
      "Question {} cannot be played: {}.",
      "3",
      say('the right answer "{}" is not a number', answer),
    );

  test.each(["Science", "it has no text", "{2} $& {}"])("a user's %j stays as it is", (text) => {
    expect(translate(unplayable(text), es)).toBe(
      `La pregunta 3 no se puede jugar: la respuesta correcta «${text}» no es un número.`,
    );
    expect(translate(unplayable(text), {})).toBe(
      `Question 3 cannot be played: the right answer "${text}" is not a number.`,
    );
  });

  test("each of several notes on one question is translated", () => {
    const notes = say("{}; {}", say("it has no text"), say("it is not used"));
    expect(translate(notes, es)).toBe(`${es["it has no text"]}; ${es["it is not used"]}`);
  });

  test("a set that is named like a part of every object keeps its name", () => {
    expect(translate(say("constructor"), es)).toBe("constructor");
  });
});
