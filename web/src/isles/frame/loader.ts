import wasm from "../../../../build/wasm/isles.wasm?url";
import { ask } from "../../api/http.ts";
import { startEngine } from "../../ui/engine.ts";

declare const WASM_BYTES: number;

export interface Progress {
  partsDone: number;
  /** Of the present part, from 0 to 1. */
  share: number;
  /** The key of a text that names the present part. */
  name: string;
}

/** All that was needed has arrived, so the fault is the browser's and not the Wi-Fi's. */
export class CannotRun extends Error {}

let bytes: ArrayBuffer | undefined;
let compiled: WebAssembly.Module | undefined;

/** Loads an isle one part at a time, and tells the loading screen how far it is. */
export class Loader {
  private partsDone = 0;

  constructor(private readonly tell: (progress: Progress) => void = () => {}) {}

  async part<Value>(name: string, work: (report: (share: number) => void) => Promise<Value>) {
    const report = (share: number) => this.tell({ partsDone: this.partsDone, share, name });
    report(0);
    const value = await work(report);
    this.partsDone++;
    report(1);
    return value;
  }

  engine<Calls>(): Promise<Calls> {
    return this.part("isles:loading.rules", async (report) => {
      bytes ??= await fetchRules(report);
      try {
        compiled ??= await WebAssembly.compile(bytes);
        return await startEngine<Calls>(compiled);
      } catch (cause) {
        throw new CannotRun("This browser does not run the isles' WebAssembly.", { cause });
      }
    });
  }

  /** A JSON file of the server's content, such as "trials/level.json". */
  file<Value>(path: string): Promise<Value> {
    return this.part("isles:loading.map", async (report) => {
      const response = await ask(`/isle-files/${path}`);
      const size = Number(response.headers.get("content-length"));
      return JSON.parse(await (await read(response, report, size)).text());
    });
  }

  /** Work such as building models. The page is drawn again between its steps. */
  steps(name: string, steps: (() => unknown)[]): Promise<void> {
    return this.part(name, async (report) => {
      for (const [done, step] of steps.entries()) {
        await new Promise((next) => setTimeout(next));
        await step();
        report((done + 1) / steps.length);
      }
    });
  }
}

async function fetchRules(report: (share: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`The isles' rules were answered with ${response.status}.`);
  return (await read(response, report, WASM_BYTES)).arrayBuffer();
}

async function read(response: Response, report: (share: number) => void, size: number) {
  const reader = (response.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
  const pieces: BlobPart[] = [];
  let got = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    got += piece.value.length;
    report(Math.min(1, got / size));
  }
  return new Blob(pieces);
}
