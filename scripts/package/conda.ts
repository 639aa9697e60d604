// Finds the conda packages that own some files, and their licence texts.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { filesIn, readJson } from "./files.ts";
import { type Package, readTexts, type Texts } from "./licences.ts";

interface Installed {
  name: string;
  version: string;
  license: string;
  files: string[];
  extracted_package_dir: string;
}

// Conda leaves a package's licences where it unpacked the download, outside the environment.
function ownTexts({ name, extracted_package_dir: download }: Installed): Texts {
  if (!existsSync(download)) {
    throw new Error(
      `The licence of ${name} was in ${download}, which has been removed. ` +
        "Remove the environment too, and ./run will install both again.",
    );
  }
  const folder = join(download, "info/licenses");
  return readTexts(folder, filesIn(folder));
}

/** The texts that conda-forge does not put with a package's download. */
function textsElsewhere(owner: Installed, environment: string, all: Installed[]): Texts {
  const read = (path: string) => readFileSync(join(environment, path), "utf8");
  const find = (name: string) =>
    all.flatMap(({ files }) => files).find((path) => path.endsWith(`/${name}`)) ?? name;
  if (owner.name === "libsqlite") {
    return {
      BLESSING: read(find("sqlite3.h")).match(/\*\* The author disclaims.*?give\./s)?.[0] ?? "",
    };
  }
  if (owner.name.startsWith("sysroot_")) {
    const files = owner.files.filter((path) => path.includes("/share/licenses/glibc/"));
    return Object.fromEntries(files.map((path) => [path.replace(/.*licenses\//, ""), read(path)]));
  }
  if (owner.license === "GPL-3.0-only WITH GCC-exception-3.1") {
    // GCC comes with only its exception, and the linker with the licence that it is an exception to.
    const linker = all.find(({ name }) => name.startsWith("ld_impl_"));
    const COPYING3 = linker && ownTexts(linker).COPYING3;
    if (!COPYING3) return {};
    return { COPYING3, EXCEPTION: read(find("RUNTIME.LIBRARY.EXCEPTION")) };
  }
  return {};
}

export function condaPackages(environment: string, files: string[]): Package[] {
  const all = filesIn(join(environment, "conda-meta"))
    .filter((path) => path.endsWith(".json"))
    .map((path) => readJson<Installed>(path));
  const owners = new Map(all.flatMap((each) => each.files.map((path) => [path, each] as const)));
  const used = new Set<Installed>();
  for (const file of files) {
    const owner = owners.get(relative(realpathSync(environment), realpathSync(file)));
    if (!owner) throw new Error(`No conda package owns ${file}, so its licence is unknown.`);
    used.add(owner);
  }
  return all
    .filter((each) => used.has(each))
    .map((each) => ({
      origin: "conda",
      name: each.name,
      version: each.version,
      licence: each.license,
      texts: { ...ownTexts(each), ...textsElsewhere(each, environment, all) },
    }));
}
