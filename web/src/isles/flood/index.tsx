import type { IsleModule, IsleProps } from "../frame/isle.ts";
import { BreakPlay } from "./BreakPlay.tsx";
import en from "./en.json";
import { FreeStory } from "./FreeStory.tsx";
import { type Loaded, load, parts } from "./load.ts";
import "./flood.css";
import "./shaping/shaping.css";

function Play(props: IsleProps<Loaded>) {
  const { round } = props;
  return (
    <div className="flood">
      {round ? <BreakPlay key={round.id} {...props} round={round} /> : <FreeStory {...props} />}
    </div>
  );
}

export default {
  texts: { flood: { en, others: import.meta.glob("./{fr,es,ar}.json") } },
  parts,
  load,
  controls: ["paint", "tool", "hurry", "walk", "jump", "talk"].map(
    (name) => `flood:controls.${name}`,
  ),
  Play,
} satisfies IsleModule<Loaded>;
