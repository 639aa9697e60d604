import { Check, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { MyAnswer, QuestionView } from "../../api/protocol.ts";
import { worded } from "../../ui/choices.ts";
import { Heading } from "../../ui/Heading.tsx";
import { kinds } from "../../ui/kinds.ts";
import { Prose } from "../../ui/Prose.tsx";
import { letterOf } from "../keys.ts";
import { ChoiceLabel, choiceStyle } from "../quiz/parts.tsx";
import { useSeatDraft } from "../seat.ts";
import { ReadAloud } from "../support/ReadAloud.tsx";
import { usePicking } from "../usePicking.ts";

interface Props {
  asking: string;
  question: QuestionView;
  answer: (given: MyAnswer) => void;
  sent?: MyAnswer;
}

const unpicked = -1;

/** Several questions, which take an answer each in turn. They are sent when no choice is left. */
export function Pairing({ asking, question, answer, sent }: Props) {
  const { t } = useTranslation("controller");
  const { rows = [], choices, kind } = question;
  const [draft, setDraft] = useSeatDraft(
    "paired",
    asking,
    rows.map(() => unpicked),
  );
  const picked = sent?.picked ?? draft;
  const active = picked.indexOf(unpicked);
  const isFree = (position: number) => kinds[kind].fixed || !picked.includes(position);
  const put = (row: number, position: number) =>
    picked.map((each, at) => (at === row ? position : each));
  const pick = (position: number) => {
    if (sent || !isFree(position)) return;
    const next = put(active, position);
    const left = [...choices.keys()].filter((each) => !next.includes(each));
    const whole =
      !kinds[kind].fixed && left.length === 1
        ? next.map((each) => (each === unpicked ? (left[0] ?? 0) : each))
        : next;
    if (whole.includes(unpicked)) setDraft(whole);
    else answer({ picked: whole, typed: "" });
  };
  const ready = usePicking(choices.length, pick);
  const spoken = choices.map(
    (choice, position) => `${letterOf(position)}: ${worded(kind, choice)}`,
  );
  return (
    <>
      <div className="card pairs">
        <Heading className="pair-heading">{t("sprint.pairHint")}</Heading>
        {[...rows.entries()].map(([row, text]) => {
          const position = picked[row] ?? unpicked;
          return (
            <div key={row} className="pair" aria-current={row === active}>
              <p dir="auto" id={`row-${row}`}>
                <Prose text={text} />
              </p>
              {position !== unpicked && (
                <button
                  type="button"
                  className="button choice paired pop"
                  style={choiceStyle(position)}
                  aria-label={t("sprint.unpair", { answer: worded(kind, choices[position] ?? "") })}
                  disabled={Boolean(sent)}
                  onClick={() => setDraft(put(row, unpicked))}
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

/** Each question with its own answer, and any other that the pupil gave it. */
export function MarkedPairs({
  question: { rows = [], key, mine, kind, choices },
}: {
  question: QuestionView;
}) {
  const { t } = useTranslation("controller");
  return (
    <section className="card marked">
      {[...rows.entries()].map(([row, text]) => {
        const given = mine?.picked[row];
        return (
          <div key={row} className="marked">
            <h2 dir="auto">
              <Prose text={text} />
            </h2>
            <p className="mark">
              <Check strokeWidth={4} role="img" aria-label={t("reveal.key")} />
              <span className="choice typed" dir="auto">
                <Prose text={worded(kind, key?.answers[row] ?? "")} />
              </span>
              {given !== undefined && given !== key?.choices[row] && (
                <span className="mark wrong">
                  <X strokeWidth={4} role="img" aria-label={t("reveal.yoursWrong")} />
                  <s dir="auto">
                    <Prose text={worded(kind, choices[given] ?? "")} />
                  </s>
                </span>
              )}
            </p>
          </div>
        );
      })}
    </section>
  );
}
