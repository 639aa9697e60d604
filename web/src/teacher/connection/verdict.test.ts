import { expect, test } from "vitest";
import { verdictOn } from "./verdict.ts";

test("the Wi-Fi is blamed only after a wait", () => {
  expect(verdictOn("no-devices", false, true).tone).toBe("waiting");
  expect(verdictOn("no-devices", true, true).remedies).toContain("hotspot");
});

test("a device that had no room to join has not failed to join one", () => {
  expect(verdictOn("pages-only", true, false).tone).toBe("good");
  expect(verdictOn("pages-only", true, true).tone).toBe("bad");
});

test("Windows' own causes are named there alone", () => {
  const remedies = (system) => verdictOn("no-devices", true, true, system).remedies;
  expect(remedies("windows")).toEqual(expect.arrayContaining(["windowsFirewall", "publicNetwork"]));
  expect(remedies("linux")).not.toContain("publicNetwork");
});

test("WSL is named at once, unless devices do get through", () => {
  expect(verdictOn("no-devices", false, false, "wsl")).toMatchObject({ key: "wsl", tone: "bad" });
  expect(verdictOn("connected", false, true, "wsl").tone).toBe("good");
});
