import { Check } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Question } from "../../api/protocol.ts";

export function QuestionList({ questions }: { questions: Question[] }) {
  const { t } = useTranslation("teacher");
  return (
    <ol className="question-list">
      {[...questions.entries()].map(([index, { kind, text, choices, correct, explanation }]) => (
        <li key={index}>
          <p>
            <b dir="auto">{text}</b> <small className="hint">{t(`kind.${kind}`)}</small>
          </p>
          <ul className="chips">
            {[...(choices.length > 0 ? choices : correct).entries()].map(([position, choice]) => (
              <li key={position} className={correct.includes(choice) ? "chip right" : "chip"}>
                {correct.includes(choice) && (
                  <Check role="img" aria-label={t("questions.key")} strokeWidth={4} />
                )}
                <bdi>{choice}</bdi>
              </li>
            ))}
          </ul>
          {explanation && (
            <p className="hint">
              <bdi>{explanation}</bdi>
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
