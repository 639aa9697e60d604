// The page's half of src/wasm/bridge.hpp.

type Holder = Record<string, unknown>;

/** An instance of some C++. `Calls` lists the functions that it exports. */
export async function startEngine<Calls>(module: WebAssembly.Module): Promise<Calls> {
  const stack: unknown[] = [];
  const top = <Value>() => stack[stack.length - 1] as Value;
  const bytes = (at: number, size: number) =>
    new Uint8Array((exports.memory as WebAssembly.Memory).buffer, at, size);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  // A field's name never moves, so it is decoded once.
  const names = new Map<number, string>();
  const nameAt = (at: number, size: number): string => {
    if (!names.has(at)) names.set(at, decoder.decode(bytes(at, size)));
    return names.get(at) as string;
  };
  const page = {
    enter_field: (at: number, size: number) => stack.push(top<Holder>()[nameAt(at, size)]),
    enter_item: (position: number) => stack.push(top<unknown[]>()[position]),
    leave: () => stack.pop(),
    is_absent: () => top() === undefined,
    as_number: () => Number(top() ?? 0),
    item_count: () => top<unknown[]>().length,
    copy_text: (to: number, room: number) => {
      const text = encoder.encode(top<string>());
      bytes(to, room).set(text.subarray(0, room));
      return text.length;
    },
    push_number: (value: number) => stack.push(value),
    push_truth: (value: number) => stack.push(value !== 0),
    push_text: (at: number, size: number) => stack.push(decoder.decode(bytes(at, size))),
    push_absent: () => stack.push(undefined),
    push_list: () => stack.push([]),
    push_object: () => stack.push({}),
    pop_into_list: () => {
      const item = stack.pop();
      top<unknown[]>().push(item);
    },
    pop_into_field: (at: number, size: number) => {
      const value = stack.pop();
      if (value !== undefined) top<Holder>()[nameAt(at, size)] = value;
    },
  };
  // The C library imports a few system calls, which it makes only on its way to a crash.
  const system = new Proxy({}, { get: () => () => 0 });
  const imports = { page, env: system, wasi_snapshot_preview1: system };
  const { exports } = await WebAssembly.instantiate(module, imports);
  (exports._initialize as () => void)();
  const calls = Object.entries(exports).map(([name, run]) => [
    name,
    (argument: unknown) => {
      stack.push(argument);
      (run as () => void)();
      return stack.splice(0).pop();
    },
  ]);
  return Object.fromEntries(calls);
}
