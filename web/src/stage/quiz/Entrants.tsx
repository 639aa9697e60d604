import { BellRing, Bot, Check, Gift, Hourglass } from "lucide-react";
import type { Entrant, QuizView } from "../../api/protocol.ts";
import { tint, useStage } from "../data/room.ts";
import { Figure } from "../parts/Figure.tsx";
import { Emblem } from "../parts/Portrait.tsx";

/** How far a crew has got, or what it won. */
export function Standing({ entrant, quiz }: { entrant: Entrant; quiz: QuizView }) {
  const { t, settings } = useStage();
  const { answers, expected, reward } = entrant;
  if (reward) {
    return (
      <Figure name="reward" icon={Gift} label={t(`common:reward.${reward}`)}>
        {t(`quiz.reward.${reward}`)}
      </Figure>
    );
  }
  if (settings.quizMode === "buzz") {
    if (entrant.lockedOut) return <Hourglass role="img" aria-label={t("quiz.waiting")} />;
    const buzzed = quiz.step === "buzzed" && quiz.buzzer?.crew === entrant.crew;
    return buzzed && <BellRing role="img" aria-label={t("quiz.buzzed")} />;
  }
  if (expected === 0) return <Bot role="img" aria-label={t("common:bot")} />;
  if (answers >= expected) return <Check role="img" aria-label={t("quiz.ready")} />;
  return <span>{t("quiz.progress", { answers, expected })}</span>;
}

export function Entrants({ quiz }: { quiz: QuizView }) {
  const { view, crewName } = useStage();
  // The reveal names only the crews that won something, so that nobody is pointed out as wrong.
  const named = quiz.entrants.filter(({ reward }) => reward || quiz.step !== "revealed");
  return (
    <ul className="entrants">
      {named.map((entrant) => {
        const buzzed = quiz.step === "buzzed" && quiz.buzzer?.crew === entrant.crew;
        return (
          <li
            key={entrant.crew}
            style={tint(entrant.crew, view)}
            data-lit={buzzed || !!entrant.reward}
          >
            <Emblem piece={entrant.crew} size="1.3em" />
            <span className="entrant-name">{crewName(entrant.crew)}</span>
            <Standing entrant={entrant} quiz={quiz} />
          </li>
        );
      })}
    </ul>
  );
}
