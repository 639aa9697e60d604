import { Square, SquareCheckBig } from "lucide-react";
import { type ComponentType, type CSSProperties, type SubmitEvent, useEffect, useId } from "react";
import { useTranslation } from "react-i18next";
import { longestChoice } from "../../api/limits.ts";
import type { MyAnswer, QuestionView } from "../../api/protocol.ts";
import { focusOnShow } from "../../ui/Heading.tsx";
import { type Giving, kinds } from "../../ui/kinds.ts";
import { useSeat, useSeatDraft } from "../seat.ts";
import { usePicking } from "../usePicking.ts";
import { NumberKeys } from "./NumberKeys.tsx";
import { ChoiceLabel, choiceStyle, choicesClass, shownChoices } from "./parts.tsx";

interface Props {
  /** Tells this asking of the question from every other in the game. */
  asking: string;
  question: QuestionView;
  answer: (given: MyAnswer) => void;
  /** An answer on its way, which stays in view and cannot be changed. */
  sent?: MyAnswer;
}

const forms: Record<Giving, ComponentType<Props>> = { pick: Picking, type: Typing };

export function AnswerForm(props: Props) {
  const Form = forms[kinds[props.question.kind].giving];
  return <Form {...props} />;
}

function Picking({ asking, question, answer, sent }: Props) {
  const { t } = useTranslation("controller");
  const { kind, choices } = question;
  const shown = shownChoices(question);
  const { several } = kinds[kind];
  const [draft, setPicked] = useSeatDraft<number[]>("picked", `${asking} ${question.text}`, []);
  const picked = draft.filter((position) => shown.includes(position));
  const pick = (position: number) => {
    if (sent || !shown.includes(position)) return;
    if (!several) return answer({ picked: [position], typed: "" });
    setPicked(shown.filter((each) => picked.includes(each) !== (each === position)));
  };
  const ready = usePicking(choices.length, pick);
  const sendable = ready && picked.length > 0 && !sent;
  const send = () => answer({ picked, typed: "" });
  useEffect(() => {
    if (!sendable) return;
    // Enter still presses what Tab has reached, unless that is a choice that is picked already.
    const press = (event: KeyboardEvent) => {
      const other = ":is(button, a, select):not(.choice[aria-pressed=true])";
      if (event.key !== "Enter" || document.activeElement?.matches(other)) return;
      event.preventDefault();
      send();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <>
      {several && <p className="progress">{t("quiz.pickAll")}</p>}
      <div
        className={`${choicesClass(question)} grow`}
        style={{ "--count": shown.length } as CSSProperties}
      >
        {shown.map((position) => (
          <button
            key={position}
            type="button"
            className="button choice"
            style={choiceStyle(position)}
            disabled={!ready || Boolean(sent)}
            aria-pressed={several ? picked.includes(position) : sent?.picked.includes(position)}
            // A click leaves the focus alone, so that Enter sends and does not pick this again.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(position)}
          >
            <ChoiceLabel question={question} position={position} />
            {several && (picked.includes(position) ? <SquareCheckBig /> : <Square />)}
          </button>
        ))}
      </div>
      {several && (
        <button type="button" className="button go pinned" disabled={!sendable} onClick={send}>
          {t("quiz.send")}
        </button>
      )}
    </>
  );
}

function Typing({ asking, question, answer, sent }: Props) {
  const { t } = useTranslation("controller");
  const id = useId();
  const { unread } = useSeat();
  const hinted = unread?.asking === asking;
  const begun = hinted ? unread.typed : "";
  const [typed, setTyped] = useSeatDraft("typed", `${asking} ${question.text}`, begun);
  const { numeric } = kinds[question.kind];
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    answer({ picked: [], typed: typed.trim() });
  };
  return (
    <form className="card stack" onSubmit={submit}>
      <label htmlFor={id}>{t("quiz.yourAnswer")}</label>
      <input
        id={id}
        ref={focusOnShow}
        className="field"
        dir={numeric ? "ltr" : "auto"}
        inputMode={numeric ? "decimal" : "text"}
        placeholder={t(`quiz.type.${question.kind}`)}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        maxLength={longestChoice}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
        aria-description={question.text}
        aria-invalid={hinted && unread.typed === typed.trim()}
      />
      {hinted && (
        <p className="note" role="alert">
          {t("refusal.not-a-number")}
        </p>
      )}
      {numeric && <NumberKeys typed={typed} change={setTyped} />}
      <button type="submit" className="button go" disabled={!typed.trim() || Boolean(sent)}>
        {t("quiz.send")}
      </button>
    </form>
  );
}
