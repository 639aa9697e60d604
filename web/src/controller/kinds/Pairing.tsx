import { useTranslation } from "react-i18next";
import { unfilled } from "../../ui/asking/arranging.ts";
import { worded } from "../../ui/choices.ts";
import { Heading } from "../../ui/Heading.tsx";
import { kinds } from "../../ui/kinds.ts";
import { Prose } from "../../ui/Prose.tsx";
import { letterOf } from "../keys.ts";
import type { FormProps } from "../quiz/form.ts";
import { ChoiceLabel, choiceStyle } from "../quiz/parts.tsx";
import { useSeatDraft } from "../seat.ts";
import { ReadAloud } from "../support/ReadAloud.tsx";
import { usePicking } from "../usePicking.ts";
import "./pairing.css";

/** Several questions, which take an answer each in turn. They are sent when no choice is left. */
export function Pairing({ asking, question, answer, sent }: FormProps) {
  const { t } = useTranslation("asking");
  const { rows = [], choices, kind } = question;
  const [draft, setDraft] = useSeatDraft(
    "paired",
    asking,
    rows.map(() => unfilled),
  );
  const picked = sent?.picked ?? draft;
  const active = picked.indexOf(unfilled);
  const isFree = (position: number) => kinds[kind].fixed || !picked.includes(position);
  const put = (row: number, position: number) =>
    picked.map((each, at) => (at === row ? position : each));
  const pick = (position: number) => {
    if (sent || !isFree(position)) return;
    const next = put(active, position);
    const left = [...choices.keys()].filter((each) => !next.includes(each));
    const whole =
      !kinds[kind].fixed && left.length === 1
        ? next.map((each) => (each === unfilled ? (left[0] ?? 0) : each))
        : next;
    if (whole.includes(unfilled)) setDraft(whole);
    else answer({ picked: whole, typed: "" });
  };
  const ready = usePicking(choices.length, pick);
  const spoken = choices.map(
    (choice, position) => `${letterOf(position)}: ${worded(kind, choice)}`,
  );
  return (
    <>
      <div className="card pairs">
        <Heading className="pair-heading">{t("pairHint")}</Heading>
        {[...rows.entries()].map(([row, text]) => {
          const position = picked[row] ?? unfilled;
          return (
            <div key={row} className="pair" aria-current={row === active}>
              <p dir="auto" id={`row-${row}`}>
                <Prose text={text} />
              </p>
              {position !== unfilled && (
                <button
                  type="button"
                  className="button choice paired pop"
                  style={choiceStyle(position)}
                  aria-label={t("unpair", { answer: worded(kind, choices[position] ?? "") })}
                  disabled={Boolean(sent)}
                  onClick={() => setDraft(put(row, unfilled))}
                >
                  <ChoiceLabel question={question} position={position} />
                </button>
              )}
            </div>
          );
        })}
      </div>
      <ReadAloud lines={[rows[active] ?? "", ...spoken]} />
      <div className="choices pool pinned">
        {[...choices.keys()].map((position) => (
          <button
            key={position}
            type="button"
            className="button choice"
            style={choiceStyle(position)}
            aria-describedby={active < 0 ? undefined : `row-${active}`}
            aria-disabled={!isFree(position)}
            disabled={!ready || Boolean(sent)}
            onClick={() => pick(position)}
          >
            <ChoiceLabel question={question} position={position} />
          </button>
        ))}
      </div>
    </>
  );
}
