import { expect, test } from "vitest";
import { Governor } from "./quality.ts";

function after(frames: number[]) {
  const governor = new Governor();
  for (const frame of frames) governor.record(frame);
  return governor.quality;
}

test("one long stall, such as a hidden tab, costs no quality", () => {
  expect(after([...Array(30).fill(16), 60_000, ...Array(200).fill(16)])).toEqual(after([]));
});

test("slow frames give up shadows, pixels and then frames", () => {
  const quality = after(Array(20).fill(200));
  expect(quality.shadows).toBe(false);
  expect(quality.pixels).toBeLessThan(after([]).pixels / 4);
  expect(quality.rest).toBeGreaterThan(0);
});
