// What the downloads for every system have in common.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { emscriptenPackage } from "./emscripten.ts";
import { type Package, writeLicences } from "./licences.ts";
import { npmPackages } from "./npm.ts";

export const version = readFileSync("CMakeLists.txt", "utf8").match(/quizisles VERSION (\S+)/)?.[1];

export function run(program: string, ...parameters: string[]): string {
  return execFileSync(program, parameters, { encoding: "utf8", maxBuffer: 2 ** 28 }).trim();
}

export function emptyFolder(path: string): string {
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path, { recursive: true });
  return resolve(path);
}

/** The headers of a conda environment that the compiler read for the two programs of a build. */
export function compiledHeaders(build: string, environment: string): string[] {
  const ninja = (...tool: string[]) => run("ninja", "-C", build, "-t", ...tool).split("\n");
  const inputs = ninja("inputs", "quizisles", "quizisles-ai");
  const lines = new Set(ninja("deps", ...inputs.filter((path) => /\.o(bj)?$/.test(path))));
  return [...lines]
    .filter((line) => line.startsWith(" "))
    .map((line) => resolve(build, line.trim()))
    .filter((path) => path.startsWith(`${environment}/`));
}

/** Adds the pages, content and docs, and the licences of those and of the programs' `packages`. */
export function addContents(stage: string, wasmTools: string, packages: Package[]): void {
  writeLicences(join(stage, "licences"), [
    ...packages,
    emscriptenPackage(wasmTools),
    ...npmPackages("."),
  ]);
  const copy = (from: string, to: string) =>
    cpSync(from, join(stage, to), { recursive: true, dereference: true });
  copy("build/share/quizisles/web", "share/quizisles/web");
  copy("content", "share/quizisles/content");
  for (const path of ["LICENSE", "README.md", "CHANGELOG.md", "docs"]) copy(path, path);
}

/** Moves finished downloads into dist, in place of that system's earlier ones. */
export function deliver(system: string, files: string[]): void {
  mkdirSync("dist", { recursive: true });
  for (const old of readdirSync("dist")) if (old.includes(`-${system}-`)) rmSync(join("dist", old));
  for (const file of files) {
    renameSync(file, join("dist", basename(file)));
    console.log(join("dist", basename(file)));
  }
}
