import { LoaderCircle } from "lucide-react";
import { Suspense } from "react";
import type { MyAnswer, QuestionView } from "../../api/protocol.ts";
import { kinds } from "../../ui/kinds.ts";
import { lazyPart } from "../../ui/lazy.ts";
import type { PartProps } from "../kinds/index.tsx";
import { ChoiceList } from "./parts.tsx";

// The doors to the folder `kinds`, which is fetched a moment after a pupil takes a seat.

const Part = lazyPart(() => import("../kinds/index.tsx").then((all) => [all.Part, all.texts]));

export function isLate({ kind, form }: QuestionView): boolean {
  return kinds[kind].late ?? form === "pair";
}

export function Late(props: PartProps) {
  return (
    <Suspense fallback={props.part === "form" && <LoaderCircle className="stamp spin" />}>
      <Part {...props} />
    </Suspense>
  );
}

/** What a question offers, for a pupil who may not answer it, or not yet. */
export function Unanswered({ question }: { question: QuestionView }) {
  if (isLate(question)) return <Late part="unanswered" question={question} />;
  return <ChoiceList question={question} />;
}

export function Given({ question, answer }: { question: QuestionView; answer: MyAnswer }) {
  if (question.choices.length === 0) {
    return (
      <p className="choice typed" dir="auto">
        {answer.typed}
      </p>
    );
  }
  if (isLate(question)) return <Late part="given" question={question} answer={answer} />;
  return <ChoiceList question={question} only={answer.picked} />;
}
