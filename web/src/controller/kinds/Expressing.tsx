import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { QuestionView, Refused } from "../../api/protocol.ts";
import { AlgebraField } from "../../ui/asking/AlgebraField.tsx";
import { focusOnShow } from "../../ui/Heading.tsx";
import { fetchAndReword } from "../../ui/server/reword.ts";
import type { FormProps } from "../quiz/form.ts";
import { useTyped } from "../quiz/Typing.tsx";
import { clockPixels } from "./view.ts";

/** Readies the box, and scrolls in as much of the keypad as leaves the question in sight. */
function begin(form: HTMLFormElement | null): void {
  const question = document.querySelector(".question");
  if (!form || !question) return;
  focusOnShow(form.querySelector("input"));
  const hidden = form.getBoundingClientRect().bottom + 8 - innerHeight;
  scrollBy(0, Math.max(0, Math.min(hidden, question.getBoundingClientRect().top - clockPixels)));
}

/** The server's own words for what it could not read, once they have come in this language. */
function Hint({ refused }: { refused: Refused }) {
  const { t } = useTranslation("asking");
  const [words, setWords] = useState("");
  useEffect(() => {
    void fetchAndReword(refused).then(setWords);
  }, [refused]);
  return (
    <p className="note" role="alert">
      {words} {t("tryAgain")}
    </p>
  );
}

export function Wanted({ question: { algebraForm } }: { question: QuestionView }) {
  const { t } = useTranslation("asking");
  return algebraForm && <p className="wanted">{t(`form.${algebraForm}`)}</p>;
}

export function Expressing(props: FormProps) {
  const { t } = useTranslation("asking");
  const { typed, setTyped, hint, invalid, submit, sendable } = useTyped(props);
  const { text, algebraForm } = props.question;
  const wanted = algebraForm && t(`form.${algebraForm}`);
  return (
    <form ref={begin} className="stack expressing" onSubmit={submit}>
      <Wanted question={props.question} />
      <AlgebraField
        className="field"
        about={text}
        value={typed}
        onChange={setTyped}
        aria-label={t("controller:quiz.yourAnswer")}
        aria-description={`${text} ${wanted ?? ""}`}
        aria-invalid={invalid}
        beside={
          <button type="submit" className="button go" disabled={!sendable}>
            {t("controller:quiz.send")}
          </button>
        }
      >
        {hint && <Hint refused={hint.refused} />}
      </AlgebraField>
    </form>
  );
}
