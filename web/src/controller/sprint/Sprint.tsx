import { Sparkles, Turtle, Zap } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CardView, Form, Timer } from "../../api/protocol.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { useCountdown } from "../../ui/useCountdown.ts";
import { Clock } from "../Clock.tsx";
import { AnswerForm } from "../quiz/AnswerForm.tsx";
import { QuestionText } from "../quiz/parts.tsx";
import { askingOf, useSeat } from "../seat.ts";
import { Shells } from "../shop/Shells.tsx";
import { Cheer, EmptyHand, Miss } from "./Feedback.tsx";
import type { Cards } from "./useDesk.ts";

const forms: Form[] = ["own", "judge", "pair", "recall"];
const noTime: Timer = { remainingMs: 0, totalMs: 0 };

/** The questions of a together round, one card at a time. `idle` is offered when none is left. */
export function Sprint({ cards, idle }: { cards: Cards; idle: ReactNode }) {
  const { t } = useTranslation("controller");
  const { view, receivedAt } = useSeat();
  const { showing, answer, next } = cards;
  const slowed = useCountdown(view.sprint?.slowDown ?? noTime, receivedAt) > 0;
  const timer = view.sprint?.timer ?? view.poll?.timer;
  const body = () => {
    if (showing?.step === "right") return <Cheer question={showing.card.question} />;
    if (showing?.step === "missed") {
      return <Miss key={showing.card.card} question={showing.card.question} next={next} />;
    }
    if (slowed) {
      return (
        <div className="middle">
          <Turtle className="stamp" />
          <Heading>{t("sprint.slow")}</Heading>
          <p>{t("sprint.slowHint")}</p>
        </div>
      );
    }
    if (!showing) return <EmptyHand>{idle}</EmptyHand>;
    const { card } = showing;
    const { question } = card;
    return (
      <Fragment key={card.card}>
        <Stakes card={card} />
        {question.form !== "pair" && <QuestionText question={question} />}
        <AnswerForm
          asking={askingOf(card)}
          question={question}
          answer={(given) => answer(card, given)}
          sent={showing.step === "sent" ? showing.answer : undefined}
        />
      </Fragment>
    );
  };
  return (
    <>
      <div className="sprint-bar">
        {timer && <Clock timer={timer} calm={!view.poll && !view.sprint?.hand[0]?.scored} />}
        <Shells />
      </div>
      {body()}
    </>
  );
}

/** Whether a card is a common one and, if not, how far its question has climbed. */
function Stakes({ card: { scored, question } }: { card: CardView }) {
  const { t } = useTranslation("controller");
  const { me, crew, settings } = useSeat();
  const { form = "own" } = question;
  if (!scored) {
    return (
      <div className="stakes">
        <b className="row">
          <span className="rungs" aria-hidden>
            {forms.map((each, rung) => (
              <i key={each} data-reached={rung <= forms.indexOf(form)} />
            ))}
          </span>
          {t(`sprint.form.${form}`)}
        </b>
      </div>
    );
  }
  return (
    <div className="stakes scored">
      <b className="row">
        <CrewBadge crew={me.crew} size="1.3em" />
        {t("sprint.scored")}
      </b>
      {crew.stakesRaised && (
        <p className="row">
          <Sparkles />
          {t("sprint.raised")}
        </p>
      )}
      {settings.quizMode === "buzz" && (
        <p className="row">
          <Zap />
          {t("sprint.buzz")}
        </p>
      )}
    </div>
  );
}
