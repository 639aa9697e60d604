import type { Texts } from "../language.ts";
import en from "./en.json";

/** The namespace `lead`, which the stage and the dashboard share. */
export const lead: Texts = { en, others: import.meta.glob("./{fr,es,ar}.json") };
