import { useEffect, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { QuestionView } from "../../api/protocol.ts";
import { nextUnfilled, promptsOf, unfilled, withChoice } from "../../ui/asking/arranging.ts";
import { Diagram, pinAt } from "../../ui/asking/Diagram.tsx";
import { focusOnShow } from "../../ui/Heading.tsx";
import { withoutMarks } from "../../ui/maths.ts";
import type { FormProps } from "../quiz/form.ts";
import { shownChoices } from "../quiz/parts.tsx";
import { useSeatDraft } from "../seat.ts";
import { usePicking } from "../usePicking.ts";
import { PartRow } from "./Parts.tsx";
import { Pool } from "./Pool.tsx";
import { clockPixels } from "./view.ts";

interface Arranged {
  picked: number[];
  /** The part that the next choice goes into. There is none once the answer is whole. */
  active?: number;
}

interface PartsProps extends Arranged {
  question: QuestionView;
  /** Absent once the answer is on its way. */
  select?: (part: number) => void;
}

const shortChoice = 12;

function useArranged({ asking, question, sent }: FormProps) {
  const blank: Arranged = { picked: promptsOf(question).map(() => unfilled), active: 0 };
  const [draft, change] = useSeatDraft("arranged", `${asking} ${question.text}`, blank);
  // The teacher may have taken a choice away since it was placed.
  const picked = draft.picked.map((each) => (question.hidden.includes(each) ? unfilled : each));
  const arranged: Arranged = sent ?? { picked, active: draft.active ?? nextUnfilled(picked) };
  return { ...arranged, change, clear: () => change(blank) };
}

function Pins({ question: { picture, places }, picked, active, select }: PartsProps) {
  const { t } = useTranslation("asking");
  return (
    <Diagram
      picture={picture}
      places={places}
      pin={(place, part) => (
        <button
          key={part}
          type="button"
          {...pinAt(place)}
          // The list below has the same buttons, with their names.
          tabIndex={-1}
          aria-label={t("pin", { number: part + 1, x: place.x / 1000, y: place.y / 1000 })}
          aria-current={part === active}
          data-filled={picked[part] !== unfilled}
          onClick={() => select?.(part)}
        >
          {part + 1}
        </button>
      )}
    />
  );
}

function Slots({ question, picked, active, select }: PartsProps) {
  const { t } = useTranslation("asking");
  return (
    <ol className="parts">
      {[...picked.entries()].map(([part, position]) => (
        <li key={part}>
          <button
            type="button"
            className="part"
            aria-current={part === active}
            disabled={!select}
            onClick={() => select?.(part)}
          >
            <PartRow question={question} part={part} position={position}>
              <span className={part === active ? undefined : "visually-hidden"}>
                {part === active ? "?" : t("empty")}
              </span>
            </PartRow>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Keeps the lit part, or its picture, clear of the choices, which stay at the foot of a phone. */
function keepInView(holder: HTMLElement | null): void {
  const part = holder?.querySelector(".diagram, [aria-current=true]")?.getBoundingClientRect();
  const tray = holder?.querySelector(".tray")?.getBoundingClientRect();
  if (!part || !tray || tray.left > part.right || tray.right < part.left) return;
  if (part.bottom > tray.top) scrollBy(0, part.bottom - tray.top + 8);
  else if (part.top < clockPixels) scrollBy(0, part.top - clockPixels);
}

/** Order, match and label. One part is lit, and a tap on a choice fills it and lights the next. */
export function Arranging(props: FormProps) {
  const { t } = useTranslation("asking");
  const { question, answer, sent } = props;
  const { kind, choices, rows, text } = question;
  const { picked, active, change, clear } = useArranged(props);
  const id = useId();
  const holder = useRef<HTMLDivElement>(null);
  const shown = shownChoices(question);
  const pick = (position: number) => {
    if (active === undefined || !shown.includes(position)) return;
    const next = withChoice(kind, picked, active, position);
    change({ picked: next, active: nextUnfilled(next, active) });
  };
  const ready = usePicking(choices.length, pick);
  const begun = picked.some((each) => each !== unfilled);
  useEffect(() => {
    if (begun && active !== undefined) keepInView(holder.current);
  }, [begun, active]);
  // A second press on the lit part leaves it as it is.
  const select = (part: number) =>
    change({ picked, active: part === active ? nextUnfilled(picked, part) : part });
  const parts = { question, picked, active, select: sent ? undefined : select };
  const task =
    active === undefined
      ? t("whole")
      : t(`next.${kind}`, { number: active + 1, prompt: withoutMarks(rows?.[active] ?? "") });
  const short = choices.every(({ length }) => length <= shortChoice);
  return (
    <div ref={holder} className="arranging" data-kind={kind} data-short={short}>
      <div className="stack">
        {kind === "label" && <Pins {...parts} />}
        <Slots {...parts} />
        {begun && !sent && (
          <button type="button" className="link" onClick={clear}>
            {t("clear")}
          </button>
        )}
      </div>
      <div className="tray">
        <p id={id} role="status">
          {kind === "match" && active !== undefined ? (
            <>
              <span aria-hidden>{t("task.match")}</span>
              <span className="visually-hidden">{task}</span>
            </>
          ) : (
            task
          )}
        </p>
        {active === undefined ? (
          <button
            ref={focusOnShow}
            type="button"
            className="button go"
            aria-description={text}
            disabled={Boolean(sent)}
            onClick={() => answer({ picked, typed: "" })}
          >
            {t("controller:quiz.send")}
          </button>
        ) : (
          <Pool question={question} picked={picked} pick={ready ? pick : undefined} task={id} />
        )}
      </div>
    </div>
  );
}
