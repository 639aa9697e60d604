// Checks which folders of the pages import which, and how long their functions are. Biome finds
// circles of files. Its own count of a function's lines leaves out much of its JSX.

import { globSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";

const root = "web/src";
const mostLines = 100;

const shared = ["ui", "api"];
const toolbox = ["teacher/parts", "teacher/data", ...shared];
const features: Record<string, string[]> = {
  "teacher/board": toolbox,
  "teacher/classes": toolbox,
  "teacher/connection": toolbox,
  "teacher/console": toolbox,
  "teacher/home": toolbox,
  "teacher/isles": [...toolbox, "isles"],
  "teacher/library": toolbox,
  "teacher/phone": toolbox,
  "teacher/report": toolbox,
  "teacher/school": toolbox,
  "teacher/drills": [...toolbox, "teacher/library"],
  "teacher/ai": [...toolbox, "teacher/library"],
  "teacher/lesson": [
    ...toolbox,
    "teacher/ai",
    "teacher/drills",
    "teacher/isles",
    "teacher/library",
  ],
  "teacher/room": [
    ...toolbox,
    "teacher/connection",
    "teacher/console",
    "teacher/isles",
    "teacher/report",
  ],
};

/** What each folder may import. It may name only folders above it here, so there is no circle. */
const arrows: Record<string, string[]> = {
  api: [],
  ui: ["api"],
  sound: [],
  scene: shared,
  isles: [...shared, "scene", "sound"],
  controller: [...shared, "isles", "scene", "sound"],
  stage: [...shared, "isles", "scene", "sound"],
  "teacher/data": shared,
  "teacher/parts": ["teacher/data", ...shared],
  ...features,
  teacher: [...toolbox, ...Object.keys(features)],
};

/** The name in `arrows` of a file's folder. Each of the dashboard's folders has its own. */
function folderOf(file: string): string {
  const [top = "", next] = relative(root, dirname(file)).split(sep);
  return top === "teacher" && next ? `${top}/${next}` : top;
}

function faultsOfArrows(): string[] {
  const names = Object.keys(arrows);
  return Object.entries(arrows).flatMap(([from, targets], place) =>
    targets
      .filter((to) => !names.slice(0, place).includes(to))
      .map((to) => `The arrow from ${from} to ${to} must point to a folder listed before it.`),
  );
}

function faultsOf(file: string): string[] {
  const from = folderOf(file);
  const allowed = arrows[from];
  if (!allowed)
    return [`${file}: its folder needs a line in ${relative(".", import.meta.filename)}.`];

  const text = readFileSync(file, "utf8");
  const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
  const faults: string[] = [];
  const checkImport = ({ source }: { source: ESTree.Expression | null }) => {
    if (source?.type !== "Literal" || !`${source.value}`.startsWith(".")) return;
    const to = folderOf(join(dirname(file), `${source.value}`));
    // The WebAssembly is built outside the pages' source.
    if (to === from || to === ".." || allowed.includes(to)) return;
    faults.push(`${file}:${lineAt(source.start)}: ${from} may not import ${to}.`);
  };
  const checkLength = ({ start, end }: ESTree.Span) => {
    const lines = text.slice(start, end).split("\n").length;
    if (lines <= mostLines) return;
    faults.push(
      `${file}:${lineAt(start)}: a function has ${lines} lines, and may have ${mostLines}.`,
    );
  };
  new Visitor({
    ImportDeclaration: checkImport,
    ImportExpression: checkImport,
    ExportAllDeclaration: checkImport,
    ExportNamedDeclaration: checkImport,
    TSImportType: checkImport,
    FunctionDeclaration: checkLength,
    FunctionExpression: checkLength,
    ArrowFunctionExpression: checkLength,
  }).visit(parseSync(file, text).program);
  return faults;
}

const faults = [...faultsOfArrows(), ...globSync(`${root}/**/*.{ts,tsx}`).flatMap(faultsOf)];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
