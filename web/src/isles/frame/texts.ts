import type { Texts } from "../../ui/language.ts";
import en from "./en.json";

export const texts: Texts = { en, others: import.meta.glob("./{fr,es,ar}.json") };
