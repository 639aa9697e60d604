import { afterEach, expect, test, vi } from "vitest";
import { Store } from "./store.ts";

function browserWithRoomFor(characters) {
  const kept = new Map();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key) => kept.get(key) ?? null,
    setItem(key, text) {
      if (text.length > characters) throw new DOMException("Full", "QuotaExceededError");
      kept.set(key, text);
    },
  });
}

afterEach(() => vi.unstubAllGlobals());

test("what was stored comes back, with defaults for what was not", () => {
  browserWithRoomFor(100);
  new Store("form", { subject: "" }).change({ subject: "Owls" });
  expect(new Store("form", { subject: "", age: 9 }).snapshot().value).toEqual({
    subject: "Owls",
    age: 9,
  });
});

test("when storage is full the work stays in the tab, and is known to be unsaved", () => {
  browserWithRoomFor(20);
  const store = new Store("form", { text: "" });
  store.change({ text: "x".repeat(50) });
  expect(store.snapshot()).toEqual({ value: { text: "x".repeat(50) }, saved: false });
  store.change({ text: "x" });
  expect(store.snapshot().saved).toBe(true);
});
