import { Plus } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { type Answer, type Draft, isTyped, mostChoices } from "./draft.ts";

interface Props {
  draft: Draft;
  change: (draft: Draft) => void;
}

/** Every keystroke goes straight into the draft, so there is nothing here to lose. */
export function Editor({ draft, change }: Props) {
  const { t } = useTranslation("ai");
  const id = useId();
  const { kind, answers } = draft;
  const typed = isTyped(kind);
  const several = kind === "multi" || answers.filter(({ right }) => right).length > 1;
  const edit = (fields: Partial<Draft>) => change({ ...draft, ...fields, edited: true });
  const editAnswers = (how: (answer: Answer, place: number) => Partial<Answer>) =>
    edit({ answers: answers.map((answer, place) => ({ ...answer, ...how(answer, place) })) });
  const mark = (marked: number, on: boolean) =>
    editAnswers(({ right }, place) => ({ right: place === marked ? on : several && right }));
  const prose = (field: "text" | "explanation") => (
    <div className="field">
      <label htmlFor={id + field}>{t(`edit.${field}`)}</label>
      <textarea
        id={id + field}
        dir="auto"
        rows={2}
        maxLength={1000}
        value={draft[field]}
        onChange={({ target }) => edit({ [field]: target.value })}
      />
    </div>
  );
  return (
    <div className="stack editor">
      {prose("text")}
      <fieldset>
        <legend>{t(typed ? "edit.accepted" : "edit.choices")}</legend>
        <div className="answers">
          {[...answers.entries()].map(([place, { text, right }]) => (
            <div key={place} className="tick">
              {!typed && (
                <input
                  type={several ? "checkbox" : "radio"}
                  name={id}
                  aria-label={t("edit.right", { number: place + 1 })}
                  checked={right}
                  onChange={({ target }) => mark(place, target.checked)}
                />
              )}
              <input
                type="text"
                dir="auto"
                aria-label={t(typed ? "edit.answer" : "edit.choice", { number: place + 1 })}
                maxLength={300}
                readOnly={kind === "true-false"}
                value={text}
                onChange={({ target }) =>
                  editAnswers((_, each) => (each === place ? { text: target.value } : {}))
                }
              />
            </div>
          ))}
        </div>
      </fieldset>
      {kind !== "true-false" && (
        <div className="actions">
          <button
            type="button"
            className="button small"
            disabled={!typed && answers.length >= mostChoices}
            onClick={() => edit({ answers: [...answers, { text: "", right: typed }] })}
          >
            <Plus />
            {t(typed ? "edit.addAnswer" : "edit.addChoice")}
          </button>
          <p className="hint">{t("edit.blank")}</p>
        </div>
      )}
      {prose("explanation")}
    </div>
  );
}
