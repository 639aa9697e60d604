import type { Texts } from "../language.ts";
import en from "./en.json";

/** The namespace `things`: the name of each thing, and of each set. */
export const things: Texts = { en, others: import.meta.glob("./{fr,es,ar}.json") };
