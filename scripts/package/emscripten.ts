// The isles' WebAssembly holds parts of Emscripten's C and C++ libraries.
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Package, readTexts } from "./licences.ts";

export function emscriptenPackage(environment: string): Package {
  const folder = dirname(realpathSync(join(environment, "bin/em++")));
  const files = ["LICENSE", "system/lib/libcxx/LICENSE.TXT", "system/lib/libc/musl/COPYRIGHT"];
  return {
    origin: "conda",
    name: "emscripten",
    version: readFileSync(join(folder, "emscripten-version.txt"), "utf8").trim(),
    licence: "MIT AND Apache-2.0 WITH LLVM-exception",
    texts: readTexts(
      folder,
      files.map((file) => join(folder, file)),
    ),
  };
}
