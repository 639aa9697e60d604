// Bundles the pages, and fails if they or their libraries use what the oldest browsers lack.
// Usage: node scripts/browsers/check.ts, from the project's root, once the WebAssembly is built.
import { relative } from "node:path";
import { build, type Plugin } from "vite";
import { allowed } from "./allowed.ts";
import { oldest, oldestForDashboard } from "./oldest.ts";
import { methodsOf, readScript, type Script } from "./script-features.ts";
import { styleFeatures } from "./style-features.ts";
import { lacking } from "./support.ts";

const scripts: [source: string, Script][] = [];
const styles: [source: string, features: string[]][] = [];

/** A library's name, or the path of one of the project's files. */
const sourceOf = (id: string) =>
  id.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? relative(".", id.replace("\0", ""));

/** Reads what is left of each module in the bundles, so code that is never shipped does not count. */
const reader = (): Plugin => ({
  name: "read-features",
  enforce: "post",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk") {
        for (const [id, { code }] of Object.entries(file.modules)) {
          if (code) scripts.push([sourceOf(id), readScript(code)]);
        }
      } else if (file.fileName.endsWith(".css")) {
        styles.push([file.fileName, styleFeatures(Buffer.from(file.source).toString())]);
      }
    }
  },
});

await build({
  logLevel: "error",
  plugins: [reader()],
  worker: { plugins: () => [reader()] },
  build: { write: false },
});

const defined = new Set(scripts.flatMap(([, script]) => [...script.defined]));
const uses = scripts
  .map(([source, script]) => [source, [...script.features, ...methodsOf(script, defined)]] as const)
  .concat(styles);
const faults = new Set<string>();
for (const [source, features] of uses) {
  const floor = /^(web\/src|assets)\/teacher\b/.test(source) ? oldestForDashboard : oldest;
  for (const path of new Set(features)) {
    const browsers = lacking(path, floor);
    if (browsers.length === 0 || allowed(source, path)) continue;
    faults.add(`${source} uses ${path}, which is not in the oldest ${browsers.join(", ")}.`);
  }
}
if (faults.size > 0) {
  console.error([...faults].sort().join("\n"));
  console.error("Do without it, or see scripts/browsers/allowed.ts.");
  process.exitCode = 1;
}
