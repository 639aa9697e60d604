import { readFileSync, writeFileSync } from "node:fs";
import katex from "katex";
import { expect, test } from "vitest";

const header = "src/sets/reading/tex_commands.hpp";

function faultIn(tex) {
  try {
    katex.renderToString(tex, { displayMode: true, strict: "ignore" });
    return "";
  } catch (error) {
    return error.message;
  }
}

test("the server knows the commands that KaTeX draws, and how many arguments each needs", () => {
  const source = readFileSync("node_modules/katex/dist/katex.mjs", "utf8");
  const names = new Set([...source.matchAll(/\\\\([a-zA-Z]+)/g)].map(([, name]) => name));
  const lists = [[], [], []];
  // These print to the console.
  for (const name of [...names].filter((it) => !/^(show|message|errmessage)$/.test(it)).sort()) {
    const faults = [0, 1, 2].map((count) => faultIn(`\\${name}${"{1}".repeat(count)}`));
    const undefinedIn = (fault) => fault.includes(`Undefined control sequence: \\${name} `);
    const asText = faultIn(`\\text{\\${name}{1}}`);
    const inTable = /^h(dash)?line$|^cr$/.test(name);
    if (inTable || !undefinedIn(faults[0]) || !undefinedIn(asText)) {
      lists[Math.max(0, faults.indexOf(""))].push(name);
    }
  }
  const wrapped = (list) => `${list.join(" ")} `.replace(/(.{1,99}) /g, "$1\n");
  const text = `#pragma once

#include <array>
#include <string_view>

namespace qi::sets {

// KaTeX's commands, by how many arguments they need. web/src/teacher/library/tex.test.ts writes it.
// clang-format off
constexpr std::array<std::string_view, 3> tex_commands{${lists.map((list) => `R"(\n${wrapped(list)})"`).join(", ")}};
// clang-format on

}  // namespace qi::sets
`;
  if (process.env.UPDATE_GOLDEN) writeFileSync(header, text);
  expect(readFileSync(header, "utf8")).toBe(text);
});
