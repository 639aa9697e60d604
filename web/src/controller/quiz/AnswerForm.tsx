import { Square, SquareCheckBig } from "lucide-react";
import { type CSSProperties, type SubmitEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { MyAnswer, QuestionView } from "../../api/protocol.ts";
import { focusOnShow } from "../Heading.tsx";
import { usePicking } from "../usePicking.ts";
import { ChoiceLabel, choiceStyle, choicesClass, shownChoices } from "./parts.tsx";

const longestAnswer = 300;

interface Props {
  question: QuestionView;
  answer: (given: MyAnswer) => void;
  /** An answer on its way, which stays in view and cannot be changed. */
  sent?: MyAnswer;
}

export function AnswerForm(props: Props) {
  const { kind } = props.question;
  return kind === "text" || kind === "number" ? <Typing {...props} /> : <Picking {...props} />;
}

function Picking({ question, answer, sent }: Props) {
  const { t } = useTranslation("controller");
  const { kind, choices } = question;
  const shown = shownChoices(question);
  const several = kind === "multi";
  const [picked, setPicked] = useState<number[]>([]);
  const pick = (position: number) => {
    if (sent || !shown.includes(position)) return;
    if (!several) return answer({ picked: [position], typed: "" });
    setPicked(shown.filter((each) => picked.includes(each) !== (each === position)));
  };
  const ready = usePicking(choices.length, pick);
  return (
    <>
      {several && <p className="progress">{t("quiz.pickAll")}</p>}
      <div
        className={`${choicesClass(choices)} grow`}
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
            onClick={() => pick(position)}
          >
            <ChoiceLabel question={question} position={position} />
            {several && (picked.includes(position) ? <SquareCheckBig /> : <Square />)}
          </button>
        ))}
      </div>
      {several && (
        <button
          type="button"
          className="button go pinned"
          disabled={picked.length === 0 || Boolean(sent)}
          onClick={() => answer({ picked, typed: "" })}
        >
          {t("quiz.send")}
        </button>
      )}
    </>
  );
}

function Typing({ question, answer, sent }: Props) {
  const { t } = useTranslation("controller");
  const id = useId();
  const [typed, setTyped] = useState("");
  const numeric = question.kind === "number";
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    answer({ picked: [], typed: typed.trim() });
  };
  return (
    <form className="card stack" onSubmit={submit}>
      <label htmlFor={id}>{t("quiz.yourAnswer")}</label>
      <div className="row">
        {/* A phone's number pad may have no minus key. */}
        {numeric && (
          <button
            type="button"
            className="button sign"
            aria-label={t("quiz.minus")}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setTyped(typed.startsWith("-") ? typed.slice(1) : `-${typed}`)}
          >
            ±
          </button>
        )}
        <input
          id={id}
          ref={focusOnShow}
          className="field"
          dir={numeric ? "ltr" : "auto"}
          inputMode={numeric ? "decimal" : "text"}
          placeholder={t(`quiz.type.${question.kind}`)}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          maxLength={longestAnswer}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          aria-description={question.text}
        />
      </div>
      <button type="submit" className="button go" disabled={!typed.trim() || Boolean(sent)}>
        {t("quiz.send")}
      </button>
    </form>
  );
}
