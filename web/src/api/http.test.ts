import { expect, test } from "vitest";
import { addressOf } from "./http.ts";

test("what a teacher typed stays inside its own part of an address", () => {
  expect(addressOf("DELETE /ai/models/{name}", { name: "a/b?c#d" })).toBe(
    "/api/v1/ai/models/a%2Fb%3Fc%23d",
  );
  expect(addressOf("GET /sets", { query: { search: "1+1 & x=2" } })).toBe(
    "/api/v1/sets?search=1%2B1%20%26%20x%3D2",
  );
});

test("a query's missing fields are left out", () => {
  const query = { separator: undefined };
  expect(addressOf("GET /sets/{id}/export/{format}", { id: 7, format: "csv", query })).toBe(
    "/api/v1/sets/7/export/csv",
  );
});
