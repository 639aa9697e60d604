// Safari before 15.4 and Chrome before 92 lack `at`, which the pages and their libraries use.

function at(this: ArrayLike<unknown>, index: number): unknown {
  const place = Math.trunc(index) || 0;
  return this[place < 0 ? place + this.length : place];
}

for (const { prototype } of [Array, String, Object.getPrototypeOf(Int8Array)]) {
  if (!prototype.at) {
    Object.defineProperty(prototype, "at", { value: at, writable: true, configurable: true });
  }
}
