import { awards } from "../../ui/awards/texts.ts";
import { things } from "../../ui/things/texts.ts";
import "./album.css";
import en from "./en.json";

export { Album } from "./Album.tsx";
export { Awards } from "./Awards.tsx";
export { Find } from "./Find.tsx";

export const texts = {
  things,
  awards,
  album: { en, others: import.meta.glob("./{fr,es,ar}.json") },
};
