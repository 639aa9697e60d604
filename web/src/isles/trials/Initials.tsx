import { ChevronDown, ChevronUp } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Panel } from "../frame/Panel.tsx";
import { clockTime } from "../frame/time.ts";
import type { Game } from "./game.ts";
import { click } from "./sounds.ts";

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const slots = [0, 1, 2];

/** Three letters, as in an arcade: each is rolled up or down, or they are typed. */
export function Initials({ game }: { game: Game }) {
  const { t } = useTranslation("trials");
  const [{ letters, cursor }, set] = useState({ letters: game.initials, cursor: 0 });
  const [state, setState] = useState<"sending" | "rude">();
  const put = (slot: number, letter: string, next: number) => {
    game.props.speaker.play(click);
    set({ letters: letters.slice(0, slot) + letter + letters.slice(slot + 1), cursor: next });
  };
  const roll = (slot: number, by: number) =>
    put(slot, alphabet.charAt((alphabet.indexOf(letters.charAt(slot)) + by + 26) % 26), slot);
  const save = async () => {
    if (state === "sending") return;
    setState("sending");
    setState((await game.sign(letters)) === "rude-name" ? "rude" : undefined);
  };

  useEffect(() => {
    const type = ({ key, repeat, target, ctrlKey, metaKey }: KeyboardEvent) => {
      if (game.props.paused || ctrlKey || metaKey) return;
      const sideways = { ArrowLeft: 2, Backspace: 2, ArrowRight: 1 }[key];
      if (sideways) set({ letters, cursor: (cursor + sideways) % 3 });
      if (key === "ArrowUp" || key === "ArrowDown") roll(cursor, key === "ArrowUp" ? 1 : -1);
      // The key that opened this may still be down.
      if (repeat) return;
      if (/^[a-z]$/i.test(key)) put(cursor, key.toUpperCase(), (cursor + 1) % 3);
      if (key === "Enter" && !(target instanceof HTMLButtonElement)) void save();
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  });

  const roller = (slot: number, by: number) => (
    <button
      type="button"
      className="button"
      aria-label={t(by > 0 ? "initials.next" : "initials.previous", { number: slot + 1 })}
      onClick={() => roll(slot, by)}
    >
      {by > 0 ? <ChevronUp /> : <ChevronDown />}
    </button>
  );
  return (
    <Panel title={t("initials.heading")}>
      <p>
        {t("initials.time", { time: clockTime(game.view.ms ?? 0), seconds: game.view.secondsLeft })}
      </p>
      <div className="trials-letters" dir="ltr">
        {slots.map((slot) => (
          <div key={slot}>
            {roller(slot, 1)}
            <output data-current={slot === cursor}>{letters[slot]}</output>
            {roller(slot, -1)}
          </div>
        ))}
      </div>
      {state === "rude" && (
        <p className="problem" role="alert">
          {t("initials.rude")}
        </p>
      )}
      <div className="isle-pair">
        <button type="button" className="button go" onClick={save}>
          {t(state === "sending" ? "initials.sending" : "initials.save")}
        </button>
        <button type="button" className="button" onClick={game.backOut}>
          {t("initials.skip")}
        </button>
      </div>
    </Panel>
  );
}
