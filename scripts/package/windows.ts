// Makes the zip and the installer for Windows in dist/ from what has been built.
// Usage: node scripts/package/windows.ts BUILD_TOOLS WASM_TOOLS COMPILER LIBRARIES SOURCES
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { condaPackages } from "./conda.ts";
import { addContents, compiledHeaders, deliver, emptyFolder, run, version } from "./contents.ts";
import { dllsFor, freeFromVisualCpp } from "./dlls.ts";
import { type Package, readTexts } from "./licences.ts";

const [buildTools = "", wasmTools = "", compiler = "", libraries = "", sources = ""] = process.argv
  .slice(2)
  .map((path) => resolve(path));
const build = "build/windows";
const work = emptyFolder("build/package-windows");
const name = `quizisles-${version}-windows-x86_64`;
const stage = join(work, name);
const tool = (kind: string) => join(compiler, `bin/x86_64-w64-mingw32-${kind}`);

/** Returns the files that it took from the conda environment. */
function copyPrograms(): string[] {
  const programs = Object.entries({
    launcher: "Quiz Isles.exe",
    quizisles: "bin/quizisles.exe",
    "quizisles-ai": "bin/quizisles-ai.exe",
  }).map(([target, place]) => {
    run(tool("strip"), "-o", join(stage, place), `${build}/bin/${target}.exe`);
    return join(stage, place);
  });
  const dlls = dllsFor(programs, join(libraries, "Library/bin"), compiler);
  for (const dll of dlls) {
    cpSync(dll, join(stage, "bin", basename(dll)));
    freeFromVisualCpp(join(stage, "bin", basename(dll)), compiler);
  }
  // It is the version whose headers were compiled, so their package's licence is its own.
  cpSync(join(sources, "onnxruntime/onnxruntime.dll"), join(stage, "bin/onnxruntime.dll"));
  return dlls;
}

function debianPackage(folder: string, licence: string, file: string): Package {
  const source = join(sources, folder);
  const changes = readFileSync(join(source, "debian/changelog"), "utf8");
  const texts = readTexts(source, [join(source, file)]);
  return {
    origin: "debian",
    name: folder,
    version: changes.split(/[()]/)[1] ?? "",
    licence,
    texts,
  };
}

/** Uninstalling removes just what was installed, whatever else the folder holds. */
function removals(): string {
  return readdirSync(stage, { withFileTypes: true })
    .map((entry) => `${entry.isFile() ? "Delete" : "RMDir /r"} "$INSTDIR\\${entry.name}"\n`)
    .join("");
}

mkdirSync(join(stage, "bin"), { recursive: true });
const dlls = copyPrograms();
const runtime = ["libgcc.a", "libstdc++.a", "libmingwex.a", "libwinpthread.a"].map((file) =>
  run(tool("g++"), `-print-file-name=${file}`),
);
addContents(stage, wasmTools, [
  ...condaPackages(libraries, dlls),
  ...condaPackages(compiler, runtime),
  ...condaPackages(buildTools, compiledHeaders(build, buildTools)),
  debianPackage("giflib", "MIT", "COPYING"),
  debianPackage("libzip", "BSD-3-Clause", "LICENSE"),
]);

const [zip, installer] = [join(work, `${name}.zip`), join(work, `${name}-setup.exe`)];
run("cmake", "-E", "chdir", work, "cmake", "-E", "tar", "cf", zip, "--format=zip", name);
writeFileSync(join(work, "removals.nsh"), removals());
const settings = { VERSION: version, STAGE: stage, WORK: work, INSTALLER: installer };
const definitions = Object.entries(settings).map(([key, value]) => `-D${key}=${value}`);
run(
  "makensis",
  "-WX",
  "-V2",
  "-INPUTCHARSET",
  "UTF8",
  ...definitions,
  "scripts/package/installer.nsi",
);
deliver("windows", [zip, installer]);
rmSync(work, { recursive: true });
