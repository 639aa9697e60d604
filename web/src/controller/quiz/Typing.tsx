import { type Ref, type SubmitEvent, useId } from "react";
import { useTranslation } from "react-i18next";
import { longestChoice } from "../../api/limits.ts";
import { focusOnShow } from "../../ui/Heading.tsx";
import { kinds } from "../../ui/kinds.ts";
import { Prose } from "../../ui/Prose.tsx";
import { useSeat, useSeatDraft } from "../seat.ts";
import type { FormProps } from "./form.ts";
import { NumberKeys } from "./NumberKeys.tsx";

/** An answer being typed, and the server's hint if it could not read the last try. */
export function useTyped({ asking, question, answer, sent }: FormProps) {
  const { unread } = useSeat();
  const hint = unread?.asking === asking ? unread : undefined;
  const [typed, setTyped] = useSeatDraft("typed", `${asking} ${question.text}`, hint?.typed ?? "");
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    answer({ picked: [], typed: typed.trim() });
  };
  const sendable = typed.trim() !== "" && !sent;
  return { typed, setTyped, hint, invalid: hint?.typed === typed.trim(), submit, sendable };
}

/** The box takes the focus, unless it is handed to `box`. */
export function Typing({ box, ...props }: FormProps & { box?: Ref<HTMLInputElement> }) {
  const { t } = useTranslation("controller");
  const id = useId();
  const { typed, setTyped, hint, invalid, submit, sendable } = useTyped(props);
  const { kind, text, unit } = props.question;
  const { numeric } = kinds[kind];
  return (
    <form className="card stack" onSubmit={submit}>
      <label htmlFor={id}>{t("quiz.yourAnswer")}</label>
      <div className="row" dir="ltr">
        <input
          id={id}
          ref={box ?? focusOnShow}
          className="field"
          dir={numeric ? "ltr" : "auto"}
          inputMode={numeric ? "decimal" : "text"}
          placeholder={t(numeric ? "quiz.type.number" : "quiz.type.text")}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          maxLength={longestChoice}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          aria-description={unit ? `${text} (${unit})` : text}
          aria-invalid={invalid}
        />
        {unit && (
          <b className="unit" dir="auto">
            <Prose text={unit} />
          </b>
        )}
      </div>
      {hint && (
        <p className="note" role="alert">
          {t("refusal.not-a-number")}
        </p>
      )}
      {numeric && <NumberKeys typed={typed} change={setTyped} />}
      <button type="submit" className="button go" disabled={!sendable}>
        {t("quiz.send")}
      </button>
    </form>
  );
}
