import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { condaPackages } from "../../scripts/package/conda.ts";
import { writeLicences } from "../../scripts/package/licences.ts";
import { npmPackages } from "../../scripts/package/npm.ts";
import { scratch } from "../support/server.ts";

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

test("a conda package with no licence text, or a file with no package, stops the packaging", () => {
  const folder = scratch();
  const library = write(join(folder, "lib/libbare.so"), "");
  const download = join(folder, "download");
  const record = { name: "bare", version: "1", license: "MIT", files: ["lib/libbare.so"] };
  write(join(folder, "conda-meta/bare.json"), { ...record, extracted_package_dir: download });
  const pack = (file) => () => writeLicences(join(folder, "out"), condaPackages(folder, [file]));

  expect(pack(library)).toThrow("which has been removed");
  mkdirSync(download);
  expect(pack(library)).toThrow("There is no licence text for: bare.");
  write(join(download, "info/licenses/COPYING"), "Permission is granted.");
  expect(pack(library)).not.toThrow();
  expect(pack(write(join(folder, "lib/libstray.so"), ""))).toThrow("No conda package owns");
});

test("so does an npm package with none, unless it is only for development", () => {
  const folder = scratch();
  const locked = { version: "1.0.0", license: "MIT" };
  write(join(folder, "package-lock.json"), {
    packages: { "node_modules/bare": locked, "node_modules/linter": { ...locked, dev: true } },
  });
  write(join(folder, "node_modules/bare/README.md"), "Licence: MIT");
  write(join(folder, "node_modules/bare/license.js"), "export {};");
  const pack = () => writeLicences(join(folder, "out"), npmPackages(folder));
  expect(pack).toThrow("There is no licence text for: bare.");
});
