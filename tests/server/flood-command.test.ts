import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { program, scratch } from "../support/server.ts";

function simulate(map, seconds = 10) {
  const file = join(scratch(), "map.json");
  writeFileSync(file, typeof map === "string" ? map : JSON.stringify(map));
  const line = ["simulate", "flood", "--map", file, `--seconds=${seconds}`, "--json"];
  return spawnSync(program, line, { encoding: "utf8", env: {}, cwd: "/" });
}

function plain(columns, rows, more = {}) {
  const grid = (value) => Array(rows).fill(Array(columns).fill(value));
  return { cell_m: 50, land: grid(0), cover: grid("grass"), ...more };
}

test("a wave over a plain is within 5% of the exact solution", () => {
  const level = Array.from({ length: 61 }, (_, minute) => [
    minute * 60,
    ((7 / 3) * 0.03 ** 2 * minute * 60) ** (3 / 7),
  ]);
  const { depth } = JSON.parse(
    simulate(plain(100, 1, { sea: { cells: [[0, 0]], level } }), 3600).stdout,
  );
  const errors = [2.104, 1.768, 1.314].map((exact, at) => depth[0][18 * (at + 1)] / exact - 1);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.05);
});

test("a map with a byte order mark, comments, 0.0 for 0 and Windows line ends reads the same", () => {
  const map = plain(3, 1, { depth: [[1, 0, 0]], sea: { cells: [[0, 0]], level: [[0, 1]] } });
  const saved =
    `\ufeff// a pond\n${JSON.stringify(map, null, 2).replace(/\d+/g, "$&.0")}`.replaceAll(
      "\n",
      "\r\n",
    );
  expect(simulate(saved).stdout).toBe(simulate(map).stdout);
  expect(JSON.parse(simulate(saved, 0).stdout)).toEqual({ depth: map.depth });
});

const sea = (cells, ...level) => ({ sea: { cells, level } });

test.each([
  ['ragged: row 1 of "land"', plain(2, 2, { land: [[0, 0], [0]] })],
  ['ragged: "depth" has 1 rows', plain(2, 2, { depth: [[0, 0]] })],
  ["too large: it has 600 by 500 cells", plain(600, 500)],
  ['Column 1, row 0: The cover "lava" is unknown', plain(2, 1, { cover: [["dam", "lava"]] })],
  ['"depth" must be a number of metres from 0', plain(1, 1, { depth: [[-1]] })],
  ['"land" must be a number', plain(1, 1, { land: [[1e300]] })],
  ['"land" must be a list of rows', plain(0, 0)],
  ['"cell_m" must be a number', plain(1, 1, { cell_m: 0 })],
  ["cell [2, 0] is off the map", plain(2, 1, sea([[2, 0]], [0, 1]))],
  ['"level" must be in order of time', plain(2, 1, sea([[0, 0]], [9, 1], [0, 1]))],
  ["not valid JSON", '{"cell_m": NaN}'],
  ["too long for this map", plain(50, 50), 1e12],
  ["--seconds", plain(1, 1), -1],
])("a map is refused with: %s", (cause, map, seconds) => {
  const { status, stdout, stderr } = simulate(map, seconds);
  expect([status === 0, stdout]).toEqual([false, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});
