import { useSyncExternalStore } from "react";
import type { StorageKey } from "./belongings.ts";

/** Work in progress that outlives the page. Every tab of the dashboard sees the same. */
export class Store<Value extends object> {
  private state: { value: Value; saved: boolean };
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly key: StorageKey,
    private readonly empty: Value,
  ) {
    this.state = { value: this.load(), saved: true };
    addEventListener("storage", (event) => {
      if (event.key === key) this.publish(this.load(), true);
    });
  }

  readonly snapshot = () => this.state;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** When the browser's storage is full or forbidden, the value lives on in this tab alone. */
  change(how: Partial<Value> | ((value: Value) => Partial<Value>)): void {
    const before = this.state.value;
    const value = { ...before, ...(typeof how === "function" ? how(before) : how) };
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
      this.publish(value, true);
    } catch {
      this.publish(value, false);
    }
  }

  private load(): Value {
    try {
      return { ...this.empty, ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
    } catch {
      return this.empty;
    }
  }

  private publish(value: Value, saved: boolean): void {
    this.state = { value, saved };
    for (const listener of this.listeners) listener();
  }
}

/** The store's value, and whether a reload would bring it back. */
export function useStore<Value extends object>(store: Store<Value>): [Value, boolean] {
  const { value, saved } = useSyncExternalStore(store.subscribe, store.snapshot);
  return [value, saved];
}
