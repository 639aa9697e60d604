import { Check, Pencil, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Prose } from "../../../ui/Prose.tsx";
import { Fields } from "../../library/Fields.tsx";
import { asWritten } from "../../library/wording.ts";
import { Notice } from "../../parts/Failure.tsx";
import { AnswerChips } from "../../parts/QuestionList.tsx";
import { useToast } from "../../parts/Toaster.tsx";
import { type Draft, withSuggestion } from "./draft.ts";
import { useFault } from "./faults.ts";

interface Props {
  draft: Draft;
  /** What a tick means, with the question's number. */
  tickLabel: string;
  change: (draft: Draft) => void;
  /** More buttons. */
  children?: ReactNode;
}

function Reading({ draft }: { draft: Draft }) {
  const { text, explanation } = draft;
  return (
    <>
      <h3 dir="auto">
        <Prose text={text} />
      </h3>
      <AnswerChips question={asWritten(draft)} />
      {explanation && (
        <p className="hint" dir="auto">
          <Prose text={explanation} />
        </p>
      )}
    </>
  );
}

function Doubts({ draft, change }: Pick<Props, "draft" | "change">) {
  const { t } = useTranslation("ai");
  const toast = useToast();
  const { id, doubts, suggested, edited } = draft;
  const take = () => {
    change(withSuggestion(draft));
    document.getElementById(`draft-${id}`)?.focus();
    toast({
      text: t(draft.explanation ? "draft.takenBare" : "draft.taken"),
      undo: () => change(draft),
    });
  };
  return (
    <div className="doubts">
      <ul className="grow">
        {edited && <li className="hint">{t("draft.beforeEdit")}</li>}
        {doubts.map((doubt) => (
          <li key={doubt} className="caution">
            <TriangleAlert />
            {t(`doubt.${doubt}`)}
          </li>
        ))}
      </ul>
      {suggested && suggested.length > 0 && (
        <button type="button" className="button small" onClick={take}>
          {t("draft.take", { answer: suggested.join(" · ") })}
        </button>
      )}
    </div>
  );
}

/** One question to approve, with all that the teacher needs to judge it. */
export function DraftCard({ draft, tickLabel, change, children }: Props) {
  const { t } = useTranslation("ai");
  const [editing, setEditing] = useState(false);
  const { id, kind, ticked, edited, doubts, quote, item } = draft;
  const { fault, current } = useFault(draft);
  const toggleEditor = () => {
    if (editing && edited && !(fault && current)) change({ ...draft, ticked: true });
    setEditing(!editing);
  };
  return (
    <li id={`draft-${id}`} tabIndex={-1} className="panel draft stack" data-ticked={ticked}>
      <div className="actions">
        <label className="tick">
          <input
            type="checkbox"
            checked={ticked}
            onChange={({ target }) => change({ ...draft, ticked: target.checked })}
          />
          <b>{tickLabel}</b>
        </label>
        <p className="hint grow">
          {[kind !== "choice" && t(`teacher:kind.${kind}`), item, edited && t("draft.edited")]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <button type="button" className="button small" onClick={toggleEditor}>
          {editing ? <Check /> : <Pencil />}
          {t(editing ? "draft.done" : "draft.edit")}
        </button>
        {children}
      </div>
      {editing ? (
        <Fields
          wording={draft}
          change={(fields) => change({ ...draft, ...fields, edited: true })}
        />
      ) : (
        <Reading draft={draft} />
      )}
      {quote && (
        <p className="quote">
          <span className="hint">{t("draft.quote")}</span> <q dir="auto">{quote}</q>
        </p>
      )}
      {doubts.length > 0 && <Doubts draft={draft} change={change} />}
      {fault && <Notice bad>{t("draft.fault", { fault })}</Notice>}
    </li>
  );
}
