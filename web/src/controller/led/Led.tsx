import { Presentation, Star } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { LedView, QuizView } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";
import { KrakenFace } from "../board/Portrait.tsx";
import { Clock } from "../Clock.tsx";
import { Questions } from "../quiz/Questions.tsx";
import { Reveal } from "../quiz/Reveal.tsx";
import { useSeat } from "../seat.ts";
import en from "./en.json";

export const texts = { led: { en, others: import.meta.glob("./{fr,es,ar}.json") } };

function Asked({ led, quiz }: { led: LedView; quiz: QuizView }) {
  const { t } = useTranslation("led");
  const points = quiz.entrants[0]?.points;
  if (quiz.step === "revealed") {
    return (
      <Reveal quiz={quiz} entrant={quiz.entrants[0]}>
        {Boolean(points) && (
          <p className="row">
            <Star /> {t("won", { points })}
          </p>
        )}
        {led.stand?.health === 0 && <p>{t("beaten")}</p>}
      </Reveal>
    );
  }
  if (quiz.step === "counted" && !quiz.questions[0]?.mine) {
    return (
      <div className="middle">
        <Presentation className="stamp" />
        <Heading>{t("closed")}</Heading>
      </div>
    );
  }
  return (
    <>
      {quiz.timer && <Clock timer={quiz.timer} />}

      <Questions quiz={quiz} />
      {quiz.questions[0]?.mine && <p className="waiting">{t("watch")}</p>}
    </>
  );
}

/** A question that the teacher leads, or the opening of the last stand. */
export function Led() {
  const { t } = useTranslation("led");
  const { led, quiz, paused } = useSeat().view;
  if (!led || paused || !(quiz ?? led.stand)) return null;
  if (!quiz) {
    return (
      <div className="middle">
        <KrakenFace size="9em" />
        <Heading>{t("stand")}</Heading>
        <p>{t("standHint")}</p>
      </div>
    );
  }
  const again = led.askedAgain && quiz.step === "open";
  const progress = led.count === 0 ? "endless" : "controller:quiz.progress";
  return (
    <>
      <p className={again ? "note" : "progress"} role="status">
        {t(again ? "again" : led.stand ? "standNumber" : progress, { ...led })}
      </p>
      <Asked key={quiz.id} led={led} quiz={quiz} />
    </>
  );
}
