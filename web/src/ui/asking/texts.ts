import type { Texts } from "../language.ts";
import en from "./en.json";

export const asking: Texts = { en, others: import.meta.glob("./{fr,es,ar}.json") };
