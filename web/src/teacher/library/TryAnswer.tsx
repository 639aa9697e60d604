import { Check, CircleHelp, X } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { longestChoice } from "../../api/limits.ts";
import type { Question } from "../../api/protocol.ts";
import { reword } from "../../ui/server/reword.ts";
import { useAnswerTo } from "../data/useAnswerTo.ts";
import { explain } from "../parts/Failure.tsx";
import { Field } from "../parts/Field.tsx";

const icons = { right: Check, wrong: X, retry: CircleHelp };

/** Shows how a game would mark what a pupil typed. */
export function TryAnswer({ question }: { question: Question }) {
  const { t } = useTranslation("library");
  const [typed, setTyped] = useState("");
  const tried = typed.trim() ? { question, typed, language: navigator.language } : undefined;
  const { reply, error, current } = useAnswerTo("POST /mark", tried && { body: tried });
  const verdict = current ? reply?.verdict : undefined;
  const hint = question.kind === "expression" && reply?.hintPhrase;
  const Icon = verdict && icons[verdict];
  return (
    <div className="try-answer">
      <Field label={t("try.label")} maxLength={longestChoice} value={typed} onChange={setTyped} />
      <p role="status" data-verdict={verdict}>
        {Icon && <Icon strokeWidth={3} />}
        {verdict
          ? hint
            ? `${reword(hint)} ${t("try.again")}`
            : t(`try.${verdict}`)
          : current && error
            ? explain(error)
            : !tried && t("try.hint")}
      </p>
    </div>
  );
}
