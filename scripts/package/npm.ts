// Finds the npm packages that may be in the pages, and their licence texts. The lock file is asked
// and not the bundler, which cannot see what a package's own ready-made bundle holds.
import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { filesIn, readJson } from "./files.ts";
import { type Package, readTexts, type Texts } from "./licences.ts";

interface Locked {
  version: string;
  license: string;
  dev?: boolean;
  optional?: boolean;
  devOptional?: boolean;
}

// The bundlers put helpers of their own into the pages.
const bundlers = ["node_modules/vite", "node_modules/rolldown"];

function textsOf(folder: string): Texts {
  const files = filesIn(folder).filter((path) => !relative(folder, path).includes("node_modules/"));
  const licences = files.filter((path) =>
    /^(.*licen[cs]e.*|copying|notice)(?<!\.[cm]?[jt]s|\.map)$/i.test(basename(path)),
  );
  if (licences.length > 0) return readTexts(folder, licences);
  // A few small packages print the whole MIT licence in their README instead.
  const readme = files.find((path) => path === join(folder, "README.md"));
  const text = readme && readFileSync(readme, "utf8").match(/^Copyright.*hereby granted.*/ms)?.[0];
  return text ? { LICENSE: text } : {};
}

// KaTeX's fonts name their licence only inside themselves, so its text comes from another font.
function katexFonts(root: string, katex: Package): Package {
  const other = readFileSync(
    join(root, "node_modules/@fontsource-variable/nunito/LICENSE"),
    "utf8",
  );
  const text = other.match(/^SIL OPEN FONT LICENSE.*/ms)?.[0];
  const notice = "Each KaTeX font file holds its own copyright notice and Reserved Font Name.";
  const texts: Texts = text ? { LICENSE: `${notice}\n\n${text}` } : {};
  return { ...katex, name: "katex-fonts", licence: "OFL-1.1", texts };
}

export function npmPackages(root: string): Package[] {
  const lock = readJson<{ packages: Record<string, Locked> }>(join(root, "package-lock.json"));
  return Object.entries(lock.packages)
    .filter(
      ([path, { dev, optional, devOptional }]) =>
        bundlers.includes(path) || (path !== "" && !dev && !optional && !devOptional),
    )
    .map(
      ([path, { version, license }]): Package => ({
        origin: "npm",
        name: path.replace(/.*node_modules\//, ""),
        version,
        licence: license,
        texts: textsOf(join(root, path)),
      }),
    )
    .flatMap((each) => (each.name === "katex" ? [each, katexFonts(root, each)] : [each]));
}
