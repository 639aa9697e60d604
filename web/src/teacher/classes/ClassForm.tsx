import { type ReactNode, useState } from "react";
import { api } from "../../api/http.ts";
import type { ClassDetails } from "../../api/protocol.ts";
import { explain, Notice } from "../parts/Failure.tsx";

interface Props {
  route: string;
  button: string;
  done: (details: ClassDetails) => void;
  children: ReactNode;
}

/** Posts its fields. A refusal stays beside what was typed, until that is mended. */
export function ClassForm({ route, button, done, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const submit = async (form: FormData) => {
    setBusy(true);
    await api<ClassDetails>("POST", route, Object.fromEntries(form)).then(done, (error) =>
      setRefusal(explain(error)),
    );
    setBusy(false);
  };
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void submit(new FormData(event.currentTarget));
      }}
    >
      {children}
      {refusal && <Notice bad>{refusal}</Notice>}
      <button type="submit" className="button primary">
        {button}
      </button>
    </form>
  );
}
