// Makes the archive for Linux or macOS in dist/ from what has been built.
// Usage: node scripts/package/archive.ts BUILD_TOOLS WASM_TOOLS, from the project's root.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { machine, platform } from "node:os";
import { join, resolve } from "node:path";
import { condaPackages } from "./conda.ts";
import { addContents, compiledHeaders, deliver, emptyFolder, run, version } from "./contents.ts";
import { filesIn } from "./files.ts";
import { relocate } from "./relocate.ts";

const [buildTools = "", wasmTools = ""] = process.argv.slice(2).map((path) => resolve(path));
const system = platform() === "darwin" ? "macos" : "linux";
const work = emptyFolder("build/package");

/** Returns the files that it took from the conda environment. */
function copyPrograms(stage: string): string[] {
  const tool = (name: string) => run(join(buildTools, "bin/c++"), `-print-prog-name=${name}`);
  const settings = {
    BUILD: resolve("build"),
    TOOLS: buildTools,
    STAGE: stage,
    MANIFEST: join(work, "manifest.txt"),
    ...(system === "linux" && { CMAKE_OBJDUMP: tool("objdump"), CMAKE_STRIP: tool("strip") }),
  };
  const definitions = Object.entries(settings).map(([name, value]) => `-D${name}=${value}`);
  run("cmake", ...definitions, "-P", "cmake/package.cmake");
  return readFileSync(settings.MANIFEST, "utf8").split("\n");
}

const name = `quizisles-${version}-${system}-${machine()}`;
const stage = join(work, name);
const taken = copyPrograms(stage);
relocate(stage, buildTools);
if (system === "macos") {
  // macOS will not load code that has changed since it was signed.
  run("codesign", "--force", "--sign", "-", ...filesIn(stage));
} else {
  cpSync("deploy", join(stage, "deploy"), { recursive: true });
}
cpSync(`scripts/package/${system}`, stage, { recursive: true });
addContents(
  stage,
  wasmTools,
  condaPackages(buildTools, [...taken, ...compiledHeaders("build", buildTools)]),
);

// Root may unpack it for a service that runs as someone else, so the builder's own user is left out.
const owners = system === "linux" ? ["--owner=0", "--group=0"] : ["--uid", "0", "--gid", "0"];
const archive = join(work, `${name}.tar.gz`);
run("chmod", "-R", "u+w,go=rX", stage);
run("tar", "-czf", archive, ...owners, "--numeric-owner", "-C", work, name);
deliver(system, [archive]);
rmSync(work, { recursive: true });
