import { expect, test } from "vitest";
import { formatBytes, roughly } from "./units.ts";

test("sizes are given as a download page would give them", () => {
  const sizes = [20_000, 166.6e6, 999.9e6, 1.545e9].map((bytes) => formatBytes(bytes, "en"));
  expect(sizes).toEqual(["1 MB", "167 MB", "1 GB", "1.5 GB"]);
});

test("estimates are rounded", () => {
  const estimates = [3, 41, 55, 400, 8000]
    .map(roughly)
    .map(({ count, unit }) => `${count} ${unit}`);
  expect(estimates).toEqual(["10 seconds", "50 seconds", "1 minutes", "7 minutes", "2 hours"]);
});
