import { Check } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Illustration, Question } from "../../api/protocol.ts";
import { Algebra } from "../../ui/asking/Algebra.tsx";
import { keyLines } from "../../ui/asking/arranging.ts";
import { Diagram } from "../../ui/asking/Diagram.tsx";
import { SoundButton } from "../../ui/asking/SoundButton.tsx";
import { kinds } from "../../ui/kinds.ts";
import { Picture, Prose, pictureOf, withTolerance } from "../../ui/Prose.tsx";

const atATime = 200;

/** A question's choices and key. Each part stands with its answer, and spare choices follow. */
function chipsOf(question: Question): { text: string; right: boolean; picture?: Illustration }[] {
  const { kind, choices, correct, tolerance, unit } = question;
  const listed = choices.map((text, position) => ({
    text,
    right: correct.includes(text),
    picture: pictureOf(question, position),
  }));
  if (kinds[kind].giving === "pick") return listed;
  const key = keyLines(question, withTolerance({ answers: correct, tolerance }, unit));
  return [
    ...key.map((text, at) => ({ text: correct[at] ? text : "", right: true })),
    ...listed.filter(({ right }) => !right),
  ];
}

export function AnswerChips({ question }: { question: Question }) {
  const { t } = useTranslation("teacher");
  const { kind, picture, places, sound } = question;
  return (
    <>
      {places ? <Diagram picture={picture} places={places} /> : <Picture picture={picture} />}
      <ul className="chips">
        {[...chipsOf(question).entries()].map(
          ([position, { text, right, picture }]) =>
            text.trim() && (
              <li key={position} className={right ? "chip right" : "chip"}>
                {right && <Check role="img" aria-label={t("questions.key")} strokeWidth={4} />}
                <Picture picture={picture} />
                <bdi>
                  {kind === "expression" ? <Algebra typed={text} /> : <Prose text={text} />}
                </bdi>
              </li>
            ),
        )}
        {sound && (
          <li>
            <SoundButton sound={sound} className="button small" />
          </li>
        )}
      </ul>
    </>
  );
}

export function QuestionSummary({ question }: { question: Question }) {
  const { t } = useTranslation("teacher");
  const { kind, text, form, explanation } = question;
  const facts = [
    t(`kind.${kind}`),
    (kind === "text" || kind === "listen") && question.matchCase && t("library:form.matchCase"),
    kinds[kind].giving === "pick" && question.keepOrder && t("library:form.keepOrder"),
    form && t(`algebraForm.${form}`),
  ];
  return (
    <>
      <p>
        <b dir="auto">
          <Prose text={text} />
        </b>{" "}
        <small className="hint">{facts.filter(Boolean).join(" · ")}</small>
      </p>
      <AnswerChips question={question} />
      {explanation && (
        <p className="hint">
          <bdi>
            <Prose text={explanation} />
          </bdi>
        </p>
      )}
    </>
  );
}

export function QuestionList({ questions }: { questions: Question[] }) {
  const { t } = useTranslation("teacher");
  const [shown, setShown] = useState(atATime);
  return (
    <>
      <ol className="question-list">
        {[...questions.slice(0, shown).entries()].map(([index, question]) => (
          <li key={index}>
            <QuestionSummary question={question} />
          </li>
        ))}
      </ol>
      {shown < questions.length && (
        <button type="button" className="button" onClick={() => setShown(shown + atATime)}>
          {t("questions.more", { count: questions.length - shown })}
        </button>
      )}
    </>
  );
}
