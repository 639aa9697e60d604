import { Check, Lightbulb, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { QuestionView } from "../../api/protocol.ts";
import { Picture, Prose, withTolerance, withUnit } from "../../ui/Prose.tsx";
import { ReadAloud } from "../support/ReadAloud.tsx";
import { Given, isLate, Late } from "./Late.tsx";
import { Proposal } from "./Proposal.tsx";
import { ChoiceList } from "./parts.tsx";

/** A question with its key, the pupil's answer and why. */
export function Marked({
  question,
  compact = false,
}: {
  question: QuestionView;
  compact?: boolean;
}) {
  const { t } = useTranslation("controller");
  const { key, mine, choices, proposed, unit } = question;
  if (!key) return null;
  // Parts are marked one by one, beside their key.
  const inParts = isLate(question) && choices.length > 0;
  const answers = withTolerance(key, unit);
  const answer = () => {
    if (inParts) return <Late part="marked" question={question} />;
    if (choices.length > 0 && proposed === undefined) {
      return <ChoiceList question={question} only={key.choices} />;
    }
    return (
      <p className="choice typed" dir="auto">
        {mine?.right && mine.typed ? mine.typed : <Prose text={answers.join(" / ")} />}
      </p>
    );
  };
  return (
    <section className={compact ? "card marked compact" : "card marked"}>
      {question.form !== "pair" && (
        <h2 dir="auto">
          <Prose text={question.text} />
        </h2>
      )}
      {!question.places && <Picture picture={question.picture} />}
      {isLate(question) && !inParts && <Late part="marked" question={question} />}
      <p className="mark right">
        <Check strokeWidth={4} />
        {t(mine?.right ? "reveal.yoursRight" : "reveal.key")}
      </p>
      {answer()}
      {mine && !mine.right && !inParts && (
        <div className="marked mistaken">
          <p className="mark wrong">
            <X strokeWidth={4} />
            {t("reveal.yoursWrong")}
          </p>
          {proposed !== undefined && <Proposal answer={withUnit(proposed, unit)} />}
          <Given question={question} answer={mine} />
        </div>
      )}
      {key.explanation && (
        <p className="explanation">
          <Lightbulb />
          <span dir="auto">
            <Prose text={key.explanation} />
          </span>
        </p>
      )}
      {!compact && <ReadAloud ours={[t("reveal.key")]} lines={[...answers, key.explanation]} />}
    </section>
  );
}
