import type { KeyboardEvent } from "react";
import { nextUnfilled, promptsOf, unfilled, withChoice } from "../../ui/asking/arranging.ts";
import { useDraft } from "../../ui/useDraft.ts";
import { letterOf, useStage } from "../data/room.ts";
import { choiceTint } from "./Choices.tsx";
import { type PadProps, Send, submit } from "./pad.tsx";

/** A letter for each part. Typed letters fill one part after another, and Enter sends them. */
export function PartsPad({ crew, who, asking, question, onAnswer }: PadProps) {
  const { t } = useStage();
  const blank = promptsOf(question).map(() => unfilled);
  const [picked, setPicked] = useDraft(`picked.${crew}`, asking, blank);
  const letters = question.choices.map((_, position) => letterOf(position));
  const whole = !picked.includes(unfilled);
  const send = () => onAnswer(picked, "");
  function press(event: KeyboardEvent<HTMLSelectElement>, part: number): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const boxes = event.currentTarget.form?.querySelectorAll("select");
    const position = letters.indexOf(event.key.toUpperCase());
    if (position >= 0) {
      const next = withChoice(question.kind, picked, part, position);
      setPicked(next);
      boxes?.[nextUnfilled(next, part) ?? part]?.focus();
    } else if (event.key === "Backspace") {
      const last = picked[part] === unfilled ? Math.max(0, part - 1) : part;
      setPicked(picked.map((each, at) => (at === last ? unfilled : each)));
      boxes?.[last]?.focus();
    } else if (event.key === "Enter" && whole) send();
    else return;
    event.preventDefault();
  }
  return (
    <form onSubmit={submit(send)}>
      {[...picked.entries()].map(([part, position]) => (
        <select
          key={part}
          aria-label={t("pad.part", { who, number: part + 1 })}
          style={position === unfilled ? undefined : choiceTint(position)}
          data-filled={position !== unfilled}
          value={position}
          onKeyDown={(event) => press(event, part)}
          onChange={({ target }) =>
            setPicked(withChoice(question.kind, picked, part, Number(target.value)))
          }
        >
          <option value={unfilled} disabled>
            {part + 1}
          </option>
          {letters.map((letter, each) => (
            <option key={letter} value={each}>
              {letter}
            </option>
          ))}
        </select>
      ))}
      <Send who={who} disabled={!whole} />
    </form>
  );
}
