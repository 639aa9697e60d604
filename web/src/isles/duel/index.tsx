import type { IsleModule } from "../frame/isle.ts";
import type { DuelCalls } from "./bout.ts";
import en from "./en.json";
import { type Loaded, Play } from "./Play.tsx";
import { buildPlace } from "./place.ts";
import "./duel.css";

const duel: IsleModule<Loaded> = {
  texts: { duel: { en, others: import.meta.glob("./{fr,es,ar}.json") } },
  parts: 2,
  load: async (loader) => ({
    engine: await loader.engine<DuelCalls>(),
    ground: await loader.part("isles:loading.world", async () => buildPlace()),
  }),
  controls: ["duel:controls.pick", "duel:controls.aim", "duel:controls.cast"],
  Play,
};

export default duel;
