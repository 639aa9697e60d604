import { Check } from "lucide-react";
import type { QuestionView } from "../../api/protocol.ts";
import { keyLines } from "../../ui/asking/arranging.ts";
import { SoundButton } from "../../ui/asking/SoundButton.tsx";
import { isolate } from "../../ui/isolate.ts";
import { kinds } from "../../ui/kinds.ts";
import { Picture, Prose, withTolerance } from "../../ui/Prose.tsx";
import { preference } from "../../ui/preferences.ts";
import { useStage } from "../data/room.ts";
import { Chart } from "./Chart.tsx";
import { Choices } from "./Choices.tsx";
import { Parts } from "./Parts.tsx";

const shortQuestion = 120;

function Answers({ answers }: { answers: string[] }) {
  const { t } = useStage();
  return (
    <p className="answer">
      <Check role="img" aria-label={t("quiz.right")} />
      <span dir="auto">
        <Prose text={answers.join(" · ")} />
      </span>
    </p>
  );
}

function Explanation({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p className="explanation" dir="auto">
      <Prose text={text} />
    </p>
  );
}

/** What an answer must be like, where the question's own words may not say. */
function Wanted({ question: { algebraForm, unit } }: { question: QuestionView }) {
  const { t } = useStage();
  const wanted = algebraForm
    ? t(`asking:form.${algebraForm}`)
    : unit && t("quiz.unit", { unit: isolate(unit) });
  if (!wanted) return null;
  return (
    <p className="wanted">
      <Prose text={wanted} />
    </p>
  );
}

export function Question({ question }: { question: QuestionView }) {
  const { view } = useStage();
  const { kind, text, picture, choices, key, chart, sound, unit } = question;
  const inParts = kinds[kind].giving === "arrange";
  const heard = view.quiz?.step === "open" && !view.paused && preference("muted") !== "true";
  return (
    <>
      <div className="asking" data-short={text.length < shortQuestion}>
        <h2 className="question" dir="auto">
          <Prose text={text} />
        </h2>
        {!inParts && <Picture picture={picture} />}
      </div>
      {sound && (
        <div>
          <SoundButton sound={sound} className="" atOnce={heard} />
        </div>
      )}
      {!key && <Wanted question={question} />}
      {inParts && <Parts question={question} />}
      {!inParts && !chart && choices.length > 0 && <Choices question={question} />}
      {key && choices.length === 0 && <Answers answers={withTolerance(key, unit)} />}
      {!inParts && chart && <Chart question={question} chart={chart} />}
      <Explanation text={key?.explanation} />
    </>
  );
}

/** Several questions, each beside its answer. */
export function AnswerSheet({ questions }: { questions: QuestionView[] }) {
  const { t } = useStage();
  const numbered = questions.map((question, index) => ({ ...question, number: index + 1 }));
  return (
    <ol className="answer-sheet">
      {numbered.map(({ number, kind, text, key, chart, rows, unit }) => (
        <li key={number}>
          <b>{number}</b>
          <p className="asked" dir="auto">
            <Prose text={text} />
          </p>
          <Answers
            answers={key ? keyLines({ kind, prompts: rows }, withTolerance(key, unit)) : []}
          />
          {chart && <p className="sheet-count">{t("lead:right", { ...chart.columns[0] })}</p>}
          <Explanation text={key?.explanation} />
        </li>
      ))}
    </ol>
  );
}
