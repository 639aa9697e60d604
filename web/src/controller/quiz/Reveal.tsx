import { Gift } from "lucide-react";
import type { PropsWithChildren } from "react";
import { useTranslation } from "react-i18next";
import type { Entrant, QuizView } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { askedIn } from "../../ui/slots.ts";
import { useSeat } from "../seat.ts";
import { Marked } from "./Marked.tsx";

export function Reveal({
  quiz,
  entrant,
  children,
}: PropsWithChildren<{ quiz: QuizView; entrant?: Entrant }>) {
  const { t } = useTranslation("controller");
  const { me, settings, view } = useSeat();
  const questions = askedIn(quiz).map(({ question }) => question);
  const count = questions.length;
  const right = questions.filter(({ mine }) => mine?.right).length;
  const verdict = () => {
    if (!entrant) return "watched";
    if (count > 1) return "score";
    if (questions[0]?.mine) return right ? "right" : "wrong";
    return settings.quizMode === "buzz" || view.led ? "watched" : "missed";
  };
  // There is little time to read five explanations, so those of the misses come first.
  const missesFirst = [...questions.entries()].sort(
    ([, a], [, b]) => Number(a.mine?.right === true) - Number(b.mine?.right === true),
  );
  const glad = right * 2 > count;
  return (
    <>
      <section className={glad ? "card verdict good pop" : "card verdict pop"}>
        <Avatar look={me.look} size="4.5em" mood={glad ? "cheering" : "happy"} />
        <div>
          <Heading>{t(`reveal.${verdict()}`, { right, count })}</Heading>
          {entrant?.reward && (
            <p className="row">
              <Gift />
              {t("reveal.reward", { reward: t(`common:reward.${entrant.reward}`) })}
            </p>
          )}
          {children}
        </div>
      </section>
      {missesFirst.map(([slot, question]) => (
        <Marked key={slot} question={question} compact={count > 1} />
      ))}
    </>
  );
}
