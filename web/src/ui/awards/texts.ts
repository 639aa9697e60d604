import type { Texts } from "../language.ts";
import en from "./en.json";

/** The namespace `awards`. */
export const awards: Texts = { en, others: import.meta.glob("./{fr,es,ar}.json") };
