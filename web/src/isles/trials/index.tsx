import { things } from "../../ui/things/texts.ts";
import type { IsleModule } from "../frame/isle.ts";
import en from "./en.json";
import { type Islands, load, parts } from "./load.ts";
import { Play } from "./Play.tsx";

const rows = ["move", "look", "jump", "glide", "vault", "act", "make"];

export default {
  texts: { things, trials: { en, others: import.meta.glob("./{fr,es,ar}.json") } },
  parts,
  load,
  controls: rows.map((row) => `trials:controls.${row}`),
  Play,
} satisfies IsleModule<Islands>;
