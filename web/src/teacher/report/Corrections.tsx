import { CircleOff, KeyRound, Undo2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { SoundButton } from "../../ui/asking/SoundButton.tsx";
import { isolate } from "../../ui/isolate.ts";
import type { Numbered } from "../data/tally.ts";
import type { Give } from "../parts/useOrders.ts";
import { KeyDialog } from "./KeyDialog.tsx";

/** A question's wrong answers, and the ways to put its marking right. */
export function Corrections({ entry, give }: { entry: Numbered; give: Give }) {
  const { t } = useTranslation("teacher");
  const [changing, setChanging] = useState(false);
  const { id: question, voided, wrong } = entry;
  const { correct, sound } = entry.question;
  const setKey = (key: string[], text: string) =>
    give(
      { type: "set-key", question, correct: key },
      { text, undo: { type: "set-key", question, correct } },
    );
  const accept = (typed: string) =>
    setKey([...correct, typed], t("correct.accepted", { answer: isolate(typed) }));
  const toggleVoid = () =>
    give(
      { type: "set-void", question, voided: !voided },
      {
        text: t(voided ? "void.restored" : "void.done"),
        undo: { type: "set-void", question, voided },
      },
    );
  return (
    <>
      {wrong.length > 0 && !entry.parts && (
        <ul className="lines wrong-list" aria-label={t("correct.wrong")}>
          {wrong.map(({ given, pupils, acceptable }) => {
            const answer = given.join(", ");
            return (
              <li key={JSON.stringify(given)}>
                <span className="mark wrong" />
                <bdi>{answer}</bdi>
                <span className="hint">{t("pupils", { count: pupils })}</span>
                {acceptable && (
                  <button
                    type="button"
                    className="button small"
                    aria-label={`${t("correct.accept")}: ${answer}`}
                    onClick={() => accept(answer)}
                  >
                    {t("correct.accept")}
                  </button>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <div className="actions">
        {sound && <SoundButton sound={sound} />}
        <button type="button" className="button" onClick={() => setChanging(true)}>
          <KeyRound />
          {t("correct.change")}
        </button>
        <button type="button" className="button" onClick={toggleVoid}>
          {voided ? <Undo2 className="mirrored" /> : <CircleOff />}
          {t(voided ? "correct.restore" : "correct.void")}
        </button>
      </div>
      {changing && (
        <KeyDialog
          question={entry.question}
          save={(key) => setKey(key, t("correct.changed"))}
          close={() => setChanging(false)}
        />
      )}
    </>
  );
}
