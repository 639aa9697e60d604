import { useTranslation } from "react-i18next";
import type { QuizView } from "../../api/protocol.ts";
import { askedIn } from "../../ui/slots.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { Clock } from "../Clock.tsx";
import { useSeat } from "../seat.ts";
import { Buzzing } from "./Buzzing.tsx";
import { Unanswered } from "./Late.tsx";
import { QuestionText } from "./parts.tsx";
import { Questions } from "./Questions.tsx";
import { Reveal } from "./Reveal.tsx";

export function Quiz({ quiz }: { quiz: QuizView }) {
  const { me, settings } = useSeat();
  const entrant = quiz.entrants.find(({ crew }) => crew === me.crew);
  if (quiz.step === "revealed") return <Reveal quiz={quiz} entrant={entrant} />;
  const play = () => {
    if (!entrant) return <Spectating quiz={quiz} />;
    if (settings.quizMode === "buzz") return <Buzzing quiz={quiz} entrant={entrant} />;
    return <Questions quiz={quiz} />;
  };
  return (
    <>
      {quiz.timer && <Clock key={quiz.step} timer={quiz.timer} calm={quiz.step === "reading"} />}
      {play()}
    </>
  );
}

/** Another crew's Quiz tile. */
function Spectating({ quiz }: { quiz: QuizView }) {
  const { t } = useTranslation("controller");
  const nameOf = usePieceName();
  const crew = quiz.entrants.map((entrant) => nameOf(entrant.crew)).join(", ");
  return (
    <>
      <p className="note" role="status">
        {t("quiz.spectating", { crew })}
      </p>
      {askedIn(quiz).map(({ question, slot }, place) => (
        <section key={slot} className="stack">
          <QuestionText question={question} first={place === 0} />
          <Unanswered question={question} />
        </section>
      ))}
    </>
  );
}
