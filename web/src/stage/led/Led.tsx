import { Heart, Star } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { LedView, PieceId, QuizView } from "../../api/protocol.ts";
import { StepButtons } from "../../ui/lead/StepButtons.tsx";
import { progressOf } from "../../ui/lead/steps.ts";
import { totalOf } from "../../ui/progress.ts";
import { useOrders } from "../data/orders.ts";
import { tint, useStage, variables } from "../data/room.ts";
import { RoomCode } from "../lobby/Lobby.tsx";
import { Clock, useTimeUp } from "../parts/Clock.tsx";
import { Count, Figure } from "../parts/Figure.tsx";
import { Emblem } from "../parts/Portrait.tsx";
import { useFittedText } from "../parts/useFittedText.ts";
import { AnswerPads } from "../quiz/AnswerPads.tsx";
import { Question } from "../quiz/Questions.tsx";
import { type Answering, useAnswering } from "../quiz/useAnswering.ts";
import { Stand, StandOpening } from "./Stand.tsx";

const largeSizes = [3, 2.6, 2.3];

/** The crews stand in their own order, so that none is pointed out as last. */
function Scores({ quiz }: { quiz: QuizView }) {
  const { t, view, crewName } = useStage();
  const { boss, led } = view;
  return (
    <ul className="led-scores">
      {quiz.entrants.map(({ crew, points }) => (
        <li key={crew} style={tint(crew, view)}>
          <Emblem piece={crew} size="1.2em" />
          <Figure name="points" icon={Star} label={crewName(crew)}>
            <Count value={view.crews[crew]?.points ?? 0} />
          </Figure>
          {Boolean(points) && <b className="led-gain" dir="ltr">{`+${points}`}</b>}
        </li>
      ))}
      {boss && !led?.stand && (
        <li style={tint(boss.id, view)}>
          <Emblem piece={boss.id} size="1.2em" />
          <Figure name="health" icon={Heart} label={t("common:boss")}>
            <Count value={boss.health} />
          </Figure>
        </li>
      )}
    </ul>
  );
}

function AnswersIn({ quiz }: { quiz: QuizView }) {
  const { t } = useTranslation("lead");
  const { answers, expected } = totalOf(quiz.entrants);
  if (useTimeUp(quiz.timer)) return <p className="led-in">{t("stage:quiz.lastAnswers")}</p>;
  return (
    <p className="led-in" data-all={answers > 0 && answers >= expected}>
      <span className="meter" style={variables({ share: answers / Math.max(1, expected) })} />
      {t("in", { answers, expected })}
    </p>
  );
}

function Steps() {
  const { view, canControl } = useStage();
  const { order } = useOrders();
  return <div className="led-steps">{canControl && <StepButtons view={view} give={order} />}</div>;
}

function Pads({ quiz, send }: { quiz: QuizView; send: Answering }) {
  const [mending, setMending] = useState<PieceId>();
  const entrants = quiz.entrants.map((each) =>
    each.crew === mending ? { ...each, answers: 0 } : each,
  );
  const answer: Answering = (crew, move) => {
    if (crew === mending) setMending(undefined);
    send(crew, move);
  };
  return <AnswerPads quiz={{ ...quiz, entrants }} place={0} send={answer} mend={setMending} />;
}

function Asked({ led, quiz: sent }: { led: LedView; quiz: QuizView }) {
  const { t } = useTranslation("lead");
  const { settings, acting, address, view } = useStage();
  const [quiz, send] = useAnswering(sent);
  const [question] = quiz.questions;
  const bars = question?.chart?.bars.map(({ text }) => text);
  const body = useFittedText(`${quiz.step} ${JSON.stringify(bars)}`, largeSizes);
  if (!question) return null;
  const open = quiz.step === "open";
  const task = led.askedAgain ? t("talk") : t(`stage:quiz.kind.${question.kind}`);
  return (
    <section className="led panel" aria-label={t("stage:quiz.title")}>
      <header>
        <b className="led-number">{t(progressOf(led), { ...led })}</b>
        {quiz.timer && <Clock timer={quiz.timer} />}
        <p className="led-task">{!view.paused && (open ? task : t(`heading.${quiz.step}`))}</p>
        {!settings.oneScreen && !view.locked && (
          <div className="led-code">
            <span dir="ltr">{address}</span>
            <RoomCode />
          </div>
        )}
      </header>
      <div className="led-middle">
        <div className="quiz-body" ref={body} data-step={quiz.step}>
          <Question question={question} />
        </div>
        {led.stand && <Stand stand={led.stand} question={question} />}
      </div>
      {acting && open && <Pads quiz={quiz} send={send} />}
      <footer>
        {open ? <AnswersIn quiz={quiz} /> : <Scores quiz={quiz} />}
        <Steps />
      </footer>
    </section>
  );
}

/** A question that the teacher leads fills the projector. */
export function Led({ led }: { led: LedView }) {
  const { t, view } = useStage();
  if (view.quiz) return <Asked key={view.quiz.id} led={led} quiz={view.quiz} />;
  if (!led.stand || view.paused) return null;
  return (
    <section className="led panel" aria-label={t("lead:stand.title")}>
      <StandOpening count={led.count} />
      <footer>
        <Steps />
      </footer>
    </section>
  );
}
