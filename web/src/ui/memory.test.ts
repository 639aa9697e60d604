import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { forgetToken, keepLook, keepToken, keptLook, keptToken, newToken } from "./memory.ts";

function emptyStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, v) => items.set(key, v) };
}

const openTab = () => vi.stubGlobal("sessionStorage", emptyStorage());

beforeEach(() => {
  vi.stubGlobal("localStorage", emptyStorage());
  openTab();
});
afterEach(() => vi.unstubAllGlobals());

test("a reopened tab resumes the seat", () => {
  const token = newToken();
  keepToken("ABCDEF", token);
  openTab();
  expect(keptToken("ABCDEF")).toBe(token);
});

test("a tab keeps its own seat when another tab takes a new one", () => {
  keepToken("ABCDEF", "first");
  const firstTab = sessionStorage;
  openTab();
  keepToken("ABCDEF", "second");
  vi.stubGlobal("sessionStorage", firstTab);
  expect(keptToken("ABCDEF")).toBe("first");
});

test("the next class inherits no seat, and its own replaces the old one", () => {
  keepToken("ABCDEF", "old");
  expect(keptToken("GHJKLM")).toBeUndefined();
  keepToken("GHJKLM", "new");
  expect(keptToken("ABCDEF")).toBeUndefined();
});

test("a lost seat is forgotten, and another tab's is not", () => {
  keepToken("ABCDEF", "second");
  forgetToken("ABCDEF", "first");
  expect(keptToken("ABCDEF")).toBe("second");
  forgetToken("ABCDEF", "second");
  expect(keptToken("ABCDEF")).toBeUndefined();
});

test("the next child does not get what the last one bought", () => {
  keepLook({ colour: 1, hat: 2, extra: "cape" });
  expect(keptLook()).toEqual({ colour: 1, hat: 2 });
});

test("the look is remembered, unless it is not one on offer", () => {
  keepLook({ colour: 7, hat: 0 });
  expect(keptLook()).toEqual({ colour: 7, hat: 0 });
  keepLook({ colour: 8, hat: 3 });
  expect(keptLook().colour).toBeLessThan(8);
});

test("a device with storage turned off still gets a look", () => {
  vi.stubGlobal("localStorage", undefined);
  keepLook({ colour: 1, hat: 1 });
  expect(keptLook().hat).toBeLessThan(8);
});
