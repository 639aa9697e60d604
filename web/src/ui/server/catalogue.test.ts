import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import ar from "./ar.json";
import { formatHole, translationHole, translatorOf } from "./catalogue.ts";
import es from "./es.json";
import fr from "./fr.json";

const cppToken = /\/\/.*|R"\((.*?)\)"|'(?:\\.|[^'\\\n])'|((?:"(?:\\.|[^"\\\n])*"\s*)+)/g;
const quoted = /"((?:\\.|[^"\\\n])*)"/g;
const unescaped = (text) => [...text.matchAll(quoted)].map(([, it]) => it.replace(/\\(.)/g, "$1"));
const read = (pattern) => globSync(pattern).map((path) => readFileSync(path, "utf8"));

/** Every string in the program and its content. Adjacent C++ literals are one string. */
const written = new Set([
  ...read("src/**/*.{cpp,hpp}")
    .flatMap((source) => [...source.matchAll(cppToken)])
    .map(([, raw, plain = ""]) => raw ?? unescaped(plain).join("")),
  ...read("content/**/*.json").flatMap(unescaped),
]);
const fromTheJsonParser = " at line {}, column {}";

test("every key is still written in the program, whole or as the pieces that it adds up", () => {
  const isWritten = (key) =>
    written.has(key) ||
    written.has(key.replace(/^{}/, "")) ||
    key.split(formatHole).every((piece) => written.has(piece));
  expect(Object.keys(fr).filter((key) => !isWritten(key))).toEqual([fromTheJsonParser]);
});

describe.each(Object.entries({ fr, es, ar }))("%s", (_, catalogue) => {
  test("has the same keys as the others", () => {
    expect(Object.keys(catalogue)).toEqual(Object.keys(fr));
  });

  test("carries over every hole, of the same kind as the others do", () => {
    const holesOf = (text) => (text.match(translationHole) ?? []).sort();
    for (const [key, text] of Object.entries(catalogue)) {
      const numbers = key.split(formatHole).map((_, index) => `${index}`);
      expect(
        holesOf(text).map((hole) => hole[1]),
        key,
      ).toEqual(numbers.slice(1));
      expect(holesOf(text), key).toEqual(holesOf(fr[key]));
    }
  });
});

describe("translating", () => {
  const inSpanish = translatorOf(es);

  test("a sentence inside another is translated too", () => {
    expect(inSpanish("The tile at x -1, z 2 links north, where there is no tile.")).toBe(
      "La casilla en x -1, z 2 lleva hacia arriba, donde no hay casilla.",
    );
  });

  test("a user's text stays as it is, even if it reads as a key or a hole", () => {
    for (const text of ["Science", "it has no text", "{2} $& {}"]) {
      expect(
        inSpanish(`Question 3 cannot be played: the right answer "${text}" is not a number.`),
      ).toBe(`La pregunta 3 no se puede jugar: la respuesta correcta «${text}» no es un número.`);
    }
    expect(inSpanish('sheet "Arrow 1", row 3')).toBe("hoja «Arrow 1», fila 3");
    expect(inSpanish('row 3 ("Poem, line 2")')).toBe("fila 3 («Poem, line 2»)");
  });

  test("a cause from outside the program is carried over", () => {
    const failed = (cause) => inSpanish(`The file is not valid XML, at line 2: ${cause}.`);
    expect(failed("Tag mismatch")).toBe(
      "El archivo no es XML válido, en la línea 2: Tag mismatch.",
    );
  });

  test("an unknown message is not translated in part", () => {
    expect(inSpanish("Please narrow the search.")).toBeUndefined();
    expect(inSpanish("Question 3 cannot be played: it is on fire.")).toBeUndefined();
  });
});
