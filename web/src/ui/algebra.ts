import wasm from "../../../build/wasm/algebra.wasm?url";
import { startEngine } from "./engine.ts";

/** The TeX of typed algebra as the server reads it, or nothing if it cannot be read. */
export type ReadAlgebra = (typed: string) => string | undefined;

let loading: Promise<ReadAlgebra> | undefined;

/** After a failure, the next call tries again. */
export function loadAlgebra(): Promise<ReadAlgebra> {
  loading ??= fetchReader().catch((cause: unknown) => {
    loading = undefined;
    throw cause;
  });
  return loading;
}

async function fetchReader(): Promise<ReadAlgebra> {
  const response = await fetch(wasm);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  return (await startEngine<{ algebra_tex: ReadAlgebra }>(module)).algebra_tex;
}
