import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Entrant, QuizView } from "../../api/protocol.ts";
import { focusOnShow } from "../../ui/Heading.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { useSeat } from "../seat.ts";
import { Unanswered } from "./Late.tsx";
import { QuestionText } from "./parts.tsx";
import { Questions } from "./Questions.tsx";

export function Buzzing({ quiz, entrant }: { quiz: QuizView; entrant: Entrant }) {
  const { t } = useTranslation("controller");
  const { me, send } = useSeat();
  const nameOf = usePieceName();
  const [sending, setSending] = useState(false);
  const { buzzer, step } = quiz;
  const [question] = quiz.questions;
  if (!question) return null;
  if (step === "buzzed" && buzzer?.seat === me.seat) {
    return (
      <>
        <p className="note good">{t("buzz.yours")}</p>
        <Questions quiz={quiz} />
      </>
    );
  }
  const buzz = async () => {
    setSending(true);
    await send({ type: "buzz", quiz: quiz.id }, true);
    setSending(false);
  };
  const note = () => {
    if (entrant.lockedOut) return t("buzz.lockedOut");
    if (step !== "buzzed" || !buzzer) return undefined;
    return t("buzz.theirs", { who: buzzer.name ?? nameOf(buzzer.crew) });
  };
  const open = step === "open";
  return (
    <>
      <QuestionText question={question} />
      <div className="compact buzz-choices">
        <Unanswered question={question} />
      </div>
      <div className="pinned buzz-zone">
        <div role="status">{note() && <p className="note">{note()}</p>}</div>
        {!note() && (
          <button
            key={step}
            ref={open ? focusOnShow : undefined}
            type="button"
            className="button buzzer"
            disabled={!open || sending}
            onClick={buzz}
          >
            {t(open ? "buzz.button" : "buzz.reading")}
          </button>
        )}
      </div>
    </>
  );
}
