// Runs clang-tidy on every built C++ file, except those that have passed with the same inputs.
// Usage: node scripts/tidy.ts CLANG_TIDY BUILD_TOOLS CACHE_FOLDER, from the project's root.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative, resolve } from "node:path";

interface Unit {
  file: string;
  command: string;
  output: string;
}

const [clangTidy = "", buildTools = "", cache = ""] = process.argv.slice(2);
const root = process.cwd();

function run(program: string, ...parameters: string[]): string {
  return execFileSync(program, parameters, { encoding: "utf8", maxBuffer: 2 ** 28 }).trim();
}

// Clang must read the same standard library as the compiler.
const compiler = join(buildTools, "bin/c++");
const toolchain = [
  `--target=${run(compiler, "-dumpmachine")}`,
  `--sysroot=${run(compiler, "-print-sysroot")}`,
  `--gcc-toolchain=${buildTools}`,
  `-isystem${join(buildTools, "include")}`,
  "-Wno-unknown-warning-option",
].map((flag) => `--extra-arg=${flag}`);

// A unit that only includes a folder's files lies in the build, where that folder's rules are not.
function rulesOf(unit: Unit): string {
  const first = readFileSync(unit.file, "utf8").match(/^#include "(.+\.cpp)"/m)?.[1] ?? unit.file;
  const own = join(dirname(first), ".clang-tidy");
  return existsSync(own) ? own : ".clang-tidy";
}

// The libraries are named by their folder, which changes with their versions.
function fingerprint(unit: Unit): string {
  const hash = createHash("sha256").update(clangTidy).update(readFileSync(".clang-tidy"));
  hash.update(readFileSync(rulesOf(unit)));
  hash.update(unit.command.replaceAll(root, "").replaceAll('"', ""));
  const object = relative("build", resolve("build", unit.output));
  const inputs = run("ninja", "-C", "build", "-t", "deps", object)
    .split("\n")
    .filter((line) => line.startsWith(" "))
    .map((line) => resolve("build", line.trim()))
    .filter((path) => path.startsWith(root) && !path.startsWith(buildTools));
  for (const path of [unit.file, ...inputs]) hash.update(readFileSync(path));
  return hash.digest("hex");
}

async function check(unit: Unit, stamp: string): Promise<void> {
  const name = relative(root, unit.file);
  const faults = await new Promise<string | undefined>((done) => {
    const parameters = [
      "--quiet",
      "-p",
      "build",
      `--config-file=${rulesOf(unit)}`,
      ...toolchain,
      unit.file,
    ];
    execFile(clangTidy, parameters, (error, output, log) => done(error ? output + log : undefined));
  });
  console.log(faults === undefined ? `ok ${name}` : `FAILED ${name}\n${faults}`);
  if (faults === undefined) writeFileSync(stamp, "");
  else process.exitCode = 1;
}

mkdirSync(cache, { recursive: true });
const units: Unit[] = JSON.parse(readFileSync("build/compile_commands.json", "utf8"));
const queue = units
  .map((unit) => ({ unit, stamp: join(cache, fingerprint(unit)) }))
  .filter(({ stamp }) => !existsSync(stamp));
console.log(`clang-tidy: ${queue.length} of ${units.length} files have changed`);

async function work(): Promise<void> {
  for (let next = queue.shift(); next; next = queue.shift()) await check(next.unit, next.stamp);
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
