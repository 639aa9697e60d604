import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Question } from "../../api/protocol.ts";
import { withChoice } from "../../ui/asking/arranging.ts";
import { Diagram } from "../../ui/asking/Diagram.tsx";
import { kinds } from "../../ui/kinds.ts";
import { withoutMarks } from "../../ui/maths.ts";
import { Picture, Prose, pictureOf } from "../../ui/Prose.tsx";
import { Dialog } from "../parts/Dialog.tsx";

interface Props {
  question: Question;
  save: (key: string[]) => Promise<boolean>;
  close: () => void;
}

function PartKeys({ question }: { question: Question }) {
  const { t } = useTranslation("teacher");
  const { kind, choices, correct, prompts, picture, places } = question;
  const [picked, setPicked] = useState(correct.map((text) => choices.indexOf(text)));
  return (
    <fieldset className="stack">
      <legend>{t("questions.key")}</legend>
      {places && <Diagram picture={picture} places={places} />}
      {[...picked.entries()].map(([part, position]) => (
        <label key={part} className="tick part-key">
          <b className="part-number">{part + 1}</b>
          {prompts && (
            <bdi>
              <Prose text={prompts[part] ?? ""} />
            </bdi>
          )}
          <select
            name="choice"
            value={position}
            onChange={({ target }) =>
              setPicked(withChoice(kind, picked, part, Number(target.value)))
            }
          >
            {choices.map((choice, each) => (
              <option key={choice} value={each}>
                {withoutMarks(choice)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}

export function KeyDialog({ question, save, close }: Props) {
  const { kind, text, choices, correct } = question;
  const { t } = useTranslation("teacher");
  const id = useId();
  const typed = choices.length === 0;
  const inParts = kinds[kind].giving === "arrange";
  const submit = async (form: FormData) => {
    const lines = String(form.get("lines")).split(/\r?\n/);
    const key = typed
      ? lines.filter((line) => line.trim())
      : form.getAll("choice").flatMap((position) => choices[Number(position)] ?? []);
    if (await save(key)) close();
  };
  return (
    <Dialog title={t("correct.change")} close={close}>
      <p dir="auto">
        <Prose text={text} />
      </p>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void submit(new FormData(event.currentTarget));
        }}
      >
        {inParts && <PartKeys question={question} />}
        {typed && (
          <div className="field">
            <label htmlFor={id}>{t("correct.typed")}</label>
            <textarea
              id={id}
              name="lines"
              dir="auto"
              rows={4}
              required
              defaultValue={correct.join("\n")}
            />
          </div>
        )}
        {!typed && !inParts && (
          <fieldset>
            <legend>{t("questions.key")}</legend>
            {[...choices.entries()].map(([position, choice]) => (
              <label key={position} className="tick">
                <input
                  type={kind === "true-false" ? "radio" : "checkbox"}
                  name="choice"
                  value={position}
                  defaultChecked={correct.includes(choice)}
                />
                <Picture picture={pictureOf(question, position)} />
                <bdi>
                  <Prose text={choice} />
                </bdi>
              </label>
            ))}
            {kind === "choice" && <p className="hint">{t("correct.several")}</p>}
          </fieldset>
        )}
        <button type="submit" className="button primary">
          {t("correct.save")}
        </button>
      </form>
    </Dialog>
  );
}
