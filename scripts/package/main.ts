// Makes the archive in dist/ from what has been built.
// Usage: node scripts/package/main.ts BUILD_TOOLS WASM_TOOLS, from the project's root.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { machine } from "node:os";
import { join, resolve } from "node:path";
import { condaPackages } from "./conda.ts";
import { emscriptenPackage } from "./emscripten.ts";
import { writeLicences } from "./licences.ts";
import { npmPackages } from "./npm.ts";
import { relocate } from "./relocate.ts";

const [buildTools = "", wasmTools = ""] = process.argv.slice(2).map((path) => resolve(path));
const work = resolve("build/package");

function run(program: string, ...parameters: string[]): string {
  return execFileSync(program, parameters, { encoding: "utf8", maxBuffer: 2 ** 28 }).trim();
}

/** Returns the files that it took from the conda environment. */
function copyPrograms(stage: string): string[] {
  const tool = (name: string) => run(join(buildTools, "bin/c++"), `-print-prog-name=${name}`);
  const settings = {
    BUILD: resolve("build"),
    TOOLS: buildTools,
    STAGE: stage,
    MANIFEST: join(work, "manifest.txt"),
    CMAKE_OBJDUMP: tool("objdump"),
    CMAKE_STRIP: tool("strip"),
  };
  const definitions = Object.entries(settings).map(([name, value]) => `-D${name}=${value}`);
  run("cmake", ...definitions, "-P", "cmake/package.cmake");
  return readFileSync(settings.MANIFEST, "utf8").split("\n");
}

/** The conda environment's headers that the compiler read for the two programs. */
function compiledHeaders(): string[] {
  const ninja = (...tool: string[]) => run("ninja", "-C", "build", "-t", ...tool).split("\n");
  const inputs = ninja("inputs", "quizisles", "quizisles-ai");
  const lines = new Set(ninja("deps", ...inputs.filter((path) => path.endsWith(".o"))));
  return [...lines]
    .filter((line) => line.startsWith(" "))
    .map((line) => resolve("build", line.trim()))
    .filter((path) => path.startsWith(`${buildTools}/`));
}

const name = `quizisles-${run("build/bin/quizisles", "--version")}-linux-${machine()}`;
const stage = join(work, name);
for (const folder of [work, "dist"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

const taken = copyPrograms(stage);
relocate(stage, buildTools);
writeLicences(join(stage, "licences"), [
  ...condaPackages(buildTools, [...taken, ...compiledHeaders()]),
  emscriptenPackage(wasmTools),
  ...npmPackages("."),
]);
cpSync("build/share/quizisles/web", join(stage, "share/quizisles/web"), { recursive: true });
cpSync("content", join(stage, "share/quizisles/content"), { recursive: true });
for (const path of ["LICENSE", "README.md", "CHANGELOG.md", "docs", "deploy"].filter(existsSync)) {
  cpSync(path, join(stage, path), { recursive: true });
}

// Root may unpack it for a service that runs as someone else, so the builder's own user is left out.
const owners = ["--owner=0", "--group=0", "--numeric-owner", "--mode=u+w,go=rX"];
const archive = `${name}.tar.gz`;
run("tar", "-czf", join(work, archive), "--dereference", ...owners, "-C", work, name);
renameSync(join(work, archive), join("dist", archive));
rmSync(work, { recursive: true });
console.log(join("dist", archive));
