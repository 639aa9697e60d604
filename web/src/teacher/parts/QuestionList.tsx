import { Check } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Question } from "../../api/protocol.ts";
import { Picture, Prose, withTolerance } from "../../ui/Prose.tsx";

const atATime = 200;

export function QuestionSummary({ question }: { question: Question }) {
  const { t } = useTranslation("teacher");
  const { kind, text, picture, choices, correct, tolerance, explanation } = question;
  const answers = choices.length > 0 ? choices : withTolerance({ answers: correct, tolerance });
  const facts = [
    t(`kind.${kind}`),
    kind === "text" && question.matchCase && t("library:form.matchCase"),
    choices.length > 0 && question.keepOrder && t("library:form.keepOrder"),
  ];
  return (
    <>
      <p>
        <b dir="auto">
          <Prose text={text} />
        </b>{" "}
        <small className="hint">{facts.filter(Boolean).join(" · ")}</small>
      </p>
      <Picture picture={picture} />
      <ul className="chips">
        {[...answers.entries()].map(([position, answer]) => {
          const right = choices.length === 0 || correct.includes(answer);
          return (
            answer && (
              <li key={position} className={right ? "chip right" : "chip"}>
                {right && <Check role="img" aria-label={t("questions.key")} strokeWidth={4} />}
                <bdi>
                  <Prose text={answer} />
                </bdi>
              </li>
            )
          );
        })}
      </ul>
      {explanation && (
        <p className="hint">
          <bdi>
            <Prose text={explanation} />
          </bdi>
        </p>
      )}
    </>
  );
}

export function QuestionList({ questions }: { questions: Question[] }) {
  const { t } = useTranslation("teacher");
  const [shown, setShown] = useState(atATime);
  return (
    <>
      <ol className="question-list">
        {[...questions.slice(0, shown).entries()].map(([index, question]) => (
          <li key={index}>
            <QuestionSummary question={question} />
          </li>
        ))}
      </ol>
      {shown < questions.length && (
        <button type="button" className="button" onClick={() => setShown(shown + atATime)}>
          {t("questions.more", { count: questions.length - shown })}
        </button>
      )}
    </>
  );
}
