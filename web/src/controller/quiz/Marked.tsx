import { Check, Lightbulb, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { QuestionView } from "../../api/protocol.ts";
import { Picture, Prose, withTolerance } from "../../ui/Prose.tsx";
import { ReadAloud } from "../support/ReadAloud.tsx";
import { Proposal } from "./Proposal.tsx";
import { ChoiceList, Given } from "./parts.tsx";

/** A question with its key, the pupil's answer and why. */
export function Marked({
  question,
  compact = false,
}: {
  question: QuestionView;
  compact?: boolean;
}) {
  const { t } = useTranslation("controller");
  const { key, mine, choices, proposed } = question;
  if (!key) return null;
  return (
    <section className={compact ? "card marked compact" : "card marked"}>
      <h2 dir="auto">
        <Prose text={question.text} />
      </h2>
      <Picture picture={question.picture} />
      <p className="mark right">
        <Check strokeWidth={4} />
        {t(mine?.right ? "reveal.yoursRight" : "reveal.key")}
      </p>
      {choices.length > 0 && proposed === undefined ? (
        <ChoiceList question={question} only={key.choices} />
      ) : (
        <p className="choice typed" dir="auto">
          {mine?.right && mine.typed ? mine.typed : <Prose text={withTolerance(key).join(" / ")} />}
        </p>
      )}
      {mine && !mine.right && (
        <div className="marked mistaken">
          <p className="mark wrong">
            <X strokeWidth={4} />
            {t("reveal.yoursWrong")}
          </p>
          {proposed !== undefined && <Proposal answer={proposed} />}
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
      {!compact && <ReadAloud ours={[t("reveal.key")]} lines={[...key.answers, key.explanation]} />}
    </section>
  );
}
