import { type ReactNode, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ClassDetails, ListLayout, NewPupils } from "../../api/protocol.ts";
import { isCorrection } from "../data/correction.ts";
import { useAnswerTo } from "../data/useAnswerTo.ts";
import { explain, Notice } from "../parts/Failure.tsx";
import { ListPreview } from "./ListPreview.tsx";

interface Props {
  send: (list: NewPupils, form: FormData) => Promise<ClassDetails>;
  button: string;
  done: (details: ClassDetails) => void;
  children?: ReactNode;
}

/** Posts a pasted list, with any other fields, once the names that it gives have been shown. */
export function ClassForm({ send, button, done, children }: Props) {
  const { t } = useTranslation("teacher");
  const id = useId();
  const [names, setNames] = useState("");
  const [layout, setLayout] = useState<ListLayout>();
  const [refusal, setRefusal] = useState<string>();
  const sent = useRef(false);
  const list = names.trim() ? { names, layout } : undefined;
  const { reply, error, current } = useAnswerTo("POST /class-list", list && { body: list });
  const submit = (form: FormData) => {
    if (sent.current) return;
    sent.current = true;
    send({ names, layout }, form).then(done, (why) => {
      sent.current = false;
      setRefusal(explain(why));
    });
  };
  const type = (next: string) => {
    if (!isCorrection(names, next)) setLayout(undefined);
    setNames(next);
    setRefusal(undefined);
  };
  const failure = refusal ?? (error ? explain(error) : undefined);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(new FormData(event.currentTarget));
      }}
    >
      {children}
      <div className="field">
        <label htmlFor={id}>{t("classes.names")}</label>
        <textarea
          id={id}
          dir="auto"
          rows={6}
          wrap="off"
          required
          spellCheck={false}
          aria-describedby={`${id}-hint`}
          value={names}
          onChange={({ target }) => type(target.value)}
        />
        <p id={`${id}-hint`} className="hint">
          {t("classes.namesHint")}
        </p>
      </div>
      {reply && <ListPreview reading={reply} layout={layout ?? reply.layout} choose={setLayout} />}
      {failure && <Notice bad>{failure}</Notice>}
      <button type="submit" className="button primary" disabled={!current || Boolean(reply?.fault)}>
        {button}
      </button>
    </form>
  );
}
