// Finds the DLLs that Windows programs load, and frees them from the Visual C++ runtime.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { run } from "./contents.ts";

/** The functions that a file imports, by their DLL. `tools` holds the compiler for Windows. */
function importsOf(file: string, tools: string): Map<string, string[]> {
  const listing = run(join(tools, "bin/x86_64-w64-mingw32-objdump"), "--private-headers", file);
  return new Map(
    [...listing.matchAll(/DLL Name: (\S+)\n.*\n((?:.+\n)*)/g)].map(([, dll = "", rows = ""]) => [
      dll,
      rows.match(/\S+$/gm) ?? [],
    ]),
  );
}

// Windows has the first, and the rest may not be passed on without a licence for Visual Studio.
const microsofts = /^(api-ms-|ucrtbase|vcruntime|msvcp)/i;

/** The files in `folder` that some programs load, directly or through each other. */
export function dllsFor(programs: string[], folder: string, tools: string): string[] {
  const found = new Set(programs);
  for (const file of found) {
    for (const dll of importsOf(file, tools).keys()) {
      if (!microsofts.test(dll) && existsSync(join(folder, dll))) found.add(join(folder, dll));
    }
  }
  return [...found].slice(programs.length);
}

/**
 * A library in C takes only such things as memcpy from the Visual C++ runtime. Windows' own C
 * library has them too, and is where GCC's programs find them. So the DLL is pointed there.
 */
export function freeFromVisualCpp(dll: string, tools: string): void {
  const [theirs, windows] = ["VCRUNTIME140.dll", "ucrtbase.dll"];
  const library = run(join(tools, "bin/x86_64-w64-mingw32-gcc"), "-print-file-name=libucrtbase.a");
  const offered = run(join(tools, "bin/x86_64-w64-mingw32-nm"), "--defined-only", library);
  for (const [from, functions] of importsOf(dll, tools)) {
    if (!/^(vcruntime|msvcp)/i.test(from)) continue;
    const lacking = functions.filter(
      (name) => from !== theirs || !offered.includes(` I __imp_${name}\n`),
    );
    if (lacking.length > 0) throw new Error(`${basename(dll)} needs ${from} for ${lacking}.`);
  }
  const bytes = readFileSync(dll, "latin1");
  writeFileSync(dll, bytes.replaceAll(theirs, windows.padEnd(theirs.length, "\0")), "latin1");
}
