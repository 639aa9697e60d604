import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newToken } from "../../ui/memory.ts";
import { bringAlbum, keepAlbum, keptAlbums, likelyAlbum, passAlbumOn } from "./albums.ts";

const look = { colour: 1, hat: 2 };
const keep = (token, shells, extras = []) => keepAlbum(token, { shells, extras, look });
const kept = () => keptAlbums().map(({ shells, extras }) => [shells, ...extras]);

function seatWith(album = keptAlbums()[0]) {
  const token = newToken();
  return { token, brought: bringAlbum(token, album?.id) };
}

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("what a seat has is kept once, however often it is seen, and comes to the next room", () => {
  const { token, brought } = seatWith();
  expect(brought).toBeUndefined();
  for (const shells of [0, 5, 5, 12, 12]) keep(token, shells);
  keep(token, 2, ["bow-tie"]);
  const next = seatWith();
  expect(next.brought).toEqual({ shells: 2, extras: ["bow-tie"] });
  keep(next.token, 9, ["bow-tie", "owl"]);
  keep(token, 2, ["bow-tie"]);
  expect(kept()).toEqual([[9, "bow-tie", "owl"]]);
  expect(localStorage.getItem("quizisles.albums")).not.toContain(token);
});

test("two rooms at once both add to the album, and shells spent in both are owed", () => {
  keep(newToken(), 50);
  const [one, other] = [seatWith().token, seatWith().token];
  keep(one, 53);
  keep(other, 54);
  expect(kept()).toEqual([[57]]);
  keep(one, 3, ["wand"]);
  keep(other, 4, ["visor"]);
  const next = seatWith();
  expect(next.brought.shells).toBe(0);
  keep(next.token, 45, ["wand", "visor"]);
  expect(kept()).toEqual([[2, "wand", "visor"]]);
});

test("a second child has an album of their own, even after a first try with the other's", () => {
  keep(newToken(), 30, ["crab"]);
  const { token } = seatWith();
  expect(bringAlbum(token, undefined)).toBeUndefined();
  keep(token, 0);
  keep(token, 4);
  expect(kept()).toEqual([[4], [30, "crab"]]);
});

test("the latest album is offered, but not to a second seat or after it was passed on", () => {
  const token = newToken();
  keep(token, 30);
  expect(likelyAlbum(keptAlbums()).shells).toBe(30);
  expect(likelyAlbum(keptAlbums(), token)).toBeUndefined();
  passAlbumOn(token);
  expect(likelyAlbum(keptAlbums())).toBeUndefined();
  keep(seatWith().token, 31);
  expect(likelyAlbum(keptAlbums()).shells).toBe(31);
});

test("a device keeps the eight albums that were used last", () => {
  for (let child = 1; child <= 10; child++) keep(newToken(), child);
  expect(kept().flat()).toEqual([10, 9, 8, 7, 6, 5, 4, 3]);
});

test.each(["{", "7", "[null]", '[{"shells":"many"}]'])("storage that holds %s is empty", (text) => {
  localStorage.setItem("quizisles.albums", text);
  keep(newToken(), 3);
  expect(kept()).toEqual([[3]]);
});

test("a device with storage turned off plays on", () => {
  vi.stubGlobal("localStorage", undefined);
  keep(seatWith().token, 3);
  expect(kept()).toEqual([]);
});
