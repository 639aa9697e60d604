import { ArrowLeft, Check } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Picture, Prose } from "../../ui/Prose.tsx";
import type { Numbered } from "../data/tally.ts";
import { Dialog } from "../parts/Dialog.tsx";

/** The most-missed questions for the projector, one at a time. It names no pupil. */
export function MostMissed({ entries, close }: { entries: Numbered[]; close: () => void }) {
  const { t } = useTranslation("teacher");
  // Each question takes two steps: asked, and then revealed.
  const [step, setStep] = useState(0);
  const next = useRef<HTMLButtonElement>(null);
  const place = Math.floor(step / 2);
  const revealed = step % 2 === 1;
  const last = step === entries.length * 2 - 1;
  const entry = entries[place];
  useEffect(() => next.current?.focus(), []);
  const onward = revealed ? (last ? "projected.done" : "projected.next") : "projected.reveal";
  return (
    <Dialog
      className="projected"
      title={t("projected.heading", { place: place + 1, total: entries.length })}
      close={close}
    >
      {entry && <Slide key={entry.id} entry={entry} revealed={revealed} />}
      <div className="spread">
        <button
          type="button"
          className="button large"
          disabled={place === 0}
          onClick={() => setStep((place - 1) * 2)}
        >
          <ArrowLeft className="mirrored" />
          {t("step.back")}
        </button>
        <button
          ref={next}
          type="button"
          className="button primary large"
          onClick={() => (last ? close() : setStep(step + 1))}
        >
          {t(onward)}
        </button>
      </div>
    </Dialog>
  );
}

function Slide({ entry, revealed }: { entry: Numbered; revealed: boolean }) {
  const { question, wrong, shuffled: choices = [] } = entry;
  const { t } = useTranslation("teacher");
  const { kind, text, correct, explanation } = question;
  const slide = useRef<HTMLDivElement>(null);
  // A long question shrinks until it fits, but stays readable from the back of the room.
  useLayoutEffect(() => {
    const box = slide.current;
    for (let size = 100; box && size >= 60; size -= 5) {
      box.style.fontSize = `${size}%`;
      if (box.scrollHeight <= box.clientHeight) break;
    }
  });
  // What a pupil typed could be anything, and could point to them, so only choices are shown.
  const tempting = kind === "choice" ? wrong[0]?.given[0] : undefined;
  return (
    <div ref={slide} className="slide" aria-live="polite">
      <p className="slide-question" dir="auto">
        <Prose text={text} />
      </p>
      <Picture picture={question.picture} />
      {kind === "multi" && <p className="hint">{t("kind.multi")}</p>}
      <ul className="slide-choices">
        {[...(choices.length === 0 && revealed ? correct.slice(0, 1) : choices).entries()].map(
          ([position, choice]) => {
            const right = revealed && correct.includes(choice);
            return (
              <li key={position} className={right ? "right" : undefined}>
                <bdi>
                  <Prose text={choice} />
                </bdi>
                {right && <Check role="img" aria-label={t("questions.key")} strokeWidth={4} />}
                {revealed && choice === tempting && <small>{t("projected.tempting")}</small>}
              </li>
            );
          },
        )}
      </ul>
      {revealed && explanation && (
        <p className="slide-why" dir="auto">
          <Prose text={explanation} />
        </p>
      )}
    </div>
  );
}
