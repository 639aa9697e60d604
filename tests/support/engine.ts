import { readFileSync } from "node:fs";
import { startEngine } from "../../web/src/ui/engine.ts";

/** A fresh instance of the WebAssembly that the pages load. */
export async function loadEngine() {
  return startEngine(await WebAssembly.compile(readFileSync("build/wasm/isles.wasm")));
}
