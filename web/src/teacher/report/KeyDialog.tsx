import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { Question } from "../../api/protocol.ts";
import { Prose } from "../../ui/Prose.tsx";
import { Dialog } from "../parts/Dialog.tsx";

interface Props {
  question: Question;
  save: (key: string[]) => Promise<boolean>;
  close: () => void;
}

export function KeyDialog({ question: { kind, text, choices, correct }, save, close }: Props) {
  const { t } = useTranslation("teacher");
  const id = useId();
  const typed = choices.length === 0;
  const submit = async (form: FormData) => {
    const lines = String(form.get("lines")).split(/\r?\n/);
    const key = typed
      ? lines.filter((line) => line.trim())
      : choices.filter((_, position) => form.getAll("choice").includes(String(position)));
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
        {typed ? (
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
        ) : (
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
