// Writes the licence texts of other people's work in the archive, with an index.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** Licence texts, by their file names. */
export type Texts = Record<string, Buffer | string>;

export interface Package {
  origin: "conda" | "debian" | "npm";
  name: string;
  version: string;
  licence: string;
  texts: Texts;
}

export function readTexts(folder: string, files: string[]): Texts {
  return Object.fromEntries(files.map((file) => [relative(folder, file), readFileSync(file)]));
}

const heading = `# Third-party licences

Quiz Isles includes work from these packages, from conda-forge, Debian and npm. Each links to its
licence texts. Shared libraries are separate files, so you may replace them with your own builds.
On Windows, those that named VCRUNTIME140.dll have been changed to name ucrtbase.dll.
This software is based in part on the work of the Independent JPEG Group.

| Package | Version | Licence |
|---|---|---|
`;

export function writeLicences(folder: string, packages: Package[]): void {
  const bare = packages.filter(({ texts }) => !Object.values(texts).some((text) => text.length));
  if (bare.length > 0) {
    throw new Error(`There is no licence text for: ${bare.map(({ name }) => name).join(", ")}.`);
  }
  const rows = packages.map(({ origin, name, version, licence, texts }) => {
    const place = `${origin}/${name}-${version}`;
    for (const [file, text] of Object.entries(texts)) {
      mkdirSync(dirname(join(folder, place, file)), { recursive: true });
      writeFileSync(join(folder, place, file), text);
    }
    return `| [${name}](${place}) | ${version} | ${licence} |\n`;
  });
  writeFileSync(join(folder, "README.md"), heading + rows.join(""));
}
