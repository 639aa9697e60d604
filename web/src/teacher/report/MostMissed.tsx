import { ArrowLeft, Check } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Illustration } from "../../api/protocol.ts";
import { Algebra } from "../../ui/asking/Algebra.tsx";
import { keyLines } from "../../ui/asking/arranging.ts";
import { Diagram } from "../../ui/asking/Diagram.tsx";
import { SoundButton } from "../../ui/asking/SoundButton.tsx";
import { kinds } from "../../ui/kinds.ts";
import { Picture, Prose, pictureOf, withUnit } from "../../ui/Prose.tsx";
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

interface Line {
  text: string;
  picture?: Illustration;
  right: boolean;
  tempting?: boolean;
}

/** The choices, or the key where that is not one of them. */
function linesOf({ question, wrong, shuffled = [] }: Numbered, revealed: boolean): Line[] {
  const { kind, choices, correct, unit } = question;
  if (revealed && kinds[kind].giving !== "pick") {
    const key =
      choices.length > 0 ? keyLines(question, correct) : [withUnit(correct[0] ?? "", unit)];
    return key.map((text) => ({ text, right: true }));
  }
  // What a pupil typed could be anything, and could point to them, so only choices are shown.
  const tempting = revealed && kind === "choice" ? wrong[0]?.given[0] : undefined;
  return shuffled.map((text) => ({
    text,
    picture: pictureOf(question, choices.indexOf(text)),
    right: revealed && correct.includes(text),
    tempting: text === tempting,
  }));
}

function Slide({ entry, revealed }: { entry: Numbered; revealed: boolean }) {
  const { t } = useTranslation("teacher");
  const { kind, text, explanation, picture, places, prompts, form, sound } = entry.question;
  const slide = useRef<HTMLDivElement>(null);
  // A long question shrinks until it fits, but stays readable from the back of the room.
  useLayoutEffect(() => {
    const box = slide.current;
    for (let size = 100; box && size >= 60; size -= 5) {
      box.style.fontSize = `${size}%`;
      if (box.scrollHeight <= box.clientHeight) break;
    }
  });
  return (
    <div ref={slide} className="slide" aria-live="polite">
      <p className="slide-question" dir="auto">
        <Prose text={text} />
      </p>
      {places ? <Diagram picture={picture} places={places} /> : <Picture picture={picture} />}
      {kind === "multi" && <p className="hint">{t("kind.multi")}</p>}
      {form && <p className="hint">{t(`algebraForm.${form}`)}</p>}
      {sound && <SoundButton sound={sound} className="button large" />}
      {prompts && !revealed && (
        <p dir="auto">
          <Prose text={prompts.join(" · ")} />
        </p>
      )}
      <ul className="slide-choices">
        {[...linesOf(entry, revealed).entries()].map(([position, line]) => (
          <li key={position} className={line.right ? "right" : undefined}>
            <Picture picture={line.picture} />
            <bdi>
              {kind === "expression" ? (
                <Algebra typed={line.text} />
              ) : (
                (revealed || !line.picture) && <Prose text={line.text} />
              )}
            </bdi>
            {line.right && <Check role="img" aria-label={t("questions.key")} strokeWidth={4} />}
            {line.tempting && <small>{t("projected.tempting")}</small>}
          </li>
        ))}
      </ul>
      {revealed && explanation && (
        <p className="slide-why" dir="auto">
          <Prose text={explanation} />
        </p>
      )}
    </div>
  );
}
