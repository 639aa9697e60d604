import { Store } from "../../data/store.ts";
import type { Desk } from "./desk.ts";
import type { Review } from "./review.ts";

export const formStore = new Store("ai-form", { count: "10", language: "", item: "" });

// It can be a whole book, so it is kept apart, and is not written again at each tick of a draft.
export const materialStore = new Store("ai-material", { material: "" });

export const deskStore = new Store<Desk>("ai-desk", { drafts: [], runs: [], endings: [] });

export const reviewStore = new Store<{ review?: Review }>("ai-review", {});
