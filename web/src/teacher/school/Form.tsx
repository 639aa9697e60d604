import { type ReactNode, type SubmitEvent, useState } from "react";
import { explain, Notice } from "../parts/Failure.tsx";

interface Props {
  /** The label of its button. */
  action: string;
  send: () => Promise<unknown>;
  children: ReactNode;
}

/** A few fields and one button. It keeps what was typed if the server refuses, and says why. */
export function Form({ action, send, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem("");
    await send().catch((error) => setProblem(explain(error)));
    setBusy(false);
  };
  return (
    <form className="stack short-form" onSubmit={submit}>
      {children}
      {problem && <Notice bad>{problem}</Notice>}
      <button type="submit" className="button primary" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
