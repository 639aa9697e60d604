import { type SubmitEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Avatar } from "../../ui/Avatar.tsx";
import { Island } from "../../ui/Island.tsx";
import { focusOnShow } from "../Heading.tsx";
import { cleanCode, codeLength } from "./code.ts";

interface Props {
  enter: (code: string) => void;
  /** A code that no room has. */
  wrong?: string;
}

export function CodeScreen({ enter, wrong }: Props) {
  const { t } = useTranslation("controller");
  const id = useId();
  const [typed, setTyped] = useState(wrong ?? "");
  const [problem, setProblem] = useState(wrong && t("code.wrong", { code: wrong }));
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const code = cleanCode(typed);
    if (code.length === codeLength) enter(code);
    else setProblem(t("code.length"));
  };
  return (
    <main className="screen centred">
      <h1 className="logo">{t("common:product")}</h1>
      <div className="on-island">
        <Island />
        <div>
          <Avatar look={{ colour: 5, hat: 5 }} size="4em" />
          <Avatar look={{ colour: 0, hat: 0 }} size="5.5em" mood="cheering" />
          <Avatar look={{ colour: 2, hat: 4 }} size="4em" />
        </div>
      </div>
      <form className="card stack" onSubmit={submit}>
        <label htmlFor={id}>{t("code.label")}</label>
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
            {t("code.hint")}
          </p>
        )}
        <button type="submit" className="button go">
          {t("code.submit")}
        </button>
      </form>
    </main>
  );
}
