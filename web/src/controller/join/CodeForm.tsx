import { type SubmitEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Refused } from "../../api/protocol.ts";
import { focusOnShow } from "../../ui/Heading.tsx";
import { cleanCode, codeLengths } from "./code.ts";

interface Props {
  /** A room's code, the one on a class card, or one that moves a seat. It names the texts. */
  kind: keyof typeof codeLengths;
  enter: (code: string) => Promise<Refused | undefined>;
  /** A code that is already known to be wrong. */
  wrong?: string;
}

export function CodeForm({ kind, enter, wrong }: Props) {
  const { t } = useTranslation("controller");
  const id = useId();
  const [typed, setTyped] = useState(wrong ?? "");
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState(wrong && t("code.wrong", { code: wrong }));
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const code = cleanCode(typed);
    if (code.length !== codeLengths[kind]) return setProblem(t(`${kind}.length`));
    setSending(true);
    const refusal = await enter(code);
    setSending(false);
    if (refusal) setProblem(t(`refusal.${refusal.cause}`));
  };
  return (
    <form className="card stack" onSubmit={submit}>
      <label htmlFor={id}>{t(`${kind}.label`)}</label>
      <input
        id={id}
        ref={focusOnShow}
        className="field code"
        dir="ltr"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-hint`}
      />
      {problem ? (
        <p id={`${id}-hint`} className="problem" role="alert">
          {problem}
        </p>
      ) : (
        <p id={`${id}-hint`} className="hint">
          {t(`${kind}.hint`)}
        </p>
      )}
      <button type="submit" className="button go" disabled={sending}>
        {t(sending ? "name.sending" : `${kind}.submit`)}
      </button>
    </form>
  );
}
