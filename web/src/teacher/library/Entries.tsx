import { ArrowDown, ArrowUp, Copy, Plus, Trash2, TriangleAlert } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { Question, SetDetails, SetEntry } from "../../api/protocol.ts";
import { withoutMarks } from "../../ui/maths.ts";
import { useToast } from "../parts/Toaster.tsx";
import { type DraftSet, newId } from "./draftSet.ts";
import { QuestionForm } from "./QuestionForm.tsx";
import { blankQuestion } from "./wording.ts";

const mostQuestions = 10_000;
const listedEachWay = 100;

function reveal(element: HTMLElement | null): void {
  const list = element?.closest("ol");
  if (element && list) list.scrollTop = element.offsetTop - list.clientHeight / 2;
}

/** A set's questions in a list, and the chosen one in a form. */
export function Entries({
  details: { set, faults },
  draft,
}: {
  details: SetDetails;
  draft: DraftSet;
}) {
  const { t } = useTranslation("library");
  const toast = useToast();
  // The address keeps the place through a reload.
  const [chosen, setChosen] = useState(location.hash.slice(1));
  const [search, setSearch] = useState("");
  // The questions deleted since any other edit, the last first, each with the one that it followed.
  const deleted = useRef<[SetEntry, string][]>([]);
  const { entries } = set;
  const place = Math.max(
    0,
    entries.findIndex(({ id }) => id === chosen),
  );
  const entry = entries[place];
  const faultOf = new Map(faults.map(({ id, message }) => [id, message]));

  const open = (id: string | undefined) => {
    if (id === undefined) return;
    history.replaceState(history.state, "", `${location.pathname}#${id}`);
    flushSync(() => setChosen(id));
    document.querySelector<HTMLElement>(".question-form [name=text]")?.focus();
  };
  const put = (
    { id, revision }: Pick<SetEntry, "id" | "revision">,
    question?: Question,
    after?: string,
  ) => {
    if (question) deleted.current = [];
    draft.edit({ id, seen: revision, question, after });
  };
  const add = (question = blankQuestion(entry?.question.kind ?? "choice")) => {
    if (entries.length >= mostQuestions) return toast({ text: t("set.full"), bad: true });
    const id = newId();
    put({ id, revision: 0 }, question, entry?.id ?? "");
    open(id);
  };
  const move = (step: 1 | -1) => {
    if (!entry || !entries[place + step]) return;
    setChosen(entry.id);
    put(entry, entry.question, entries[step > 0 ? place + 1 : place - 2]?.id ?? "");
  };
  const remove = (gone: SetEntry) => {
    deleted.current = [[gone, entries[place - 1]?.id ?? ""], ...deleted.current];
    const run = deleted.current;
    put(gone);
    open((entries[place + 1] ?? entries[place - 1])?.id);
    const undo = () => {
      for (const [each, after] of run) put(each, each.question, after);
      open(gone.id);
    };
    const text =
      run.length > 1
        ? t("set.removedSeveral", { count: run.length })
        : t("set.removed", { number: place + 1 });
    toast({ text, undo });
  };
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const step = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key];
      if (document.querySelector("dialog[open]")) return;
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) add();
      else if (!step || !event.altKey) return;
      else if (event.shiftKey) move(step);
      else open(entries[place + step]?.id);
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const wanted = search.toLocaleLowerCase();
  const matching = [...entries.entries()].filter(([, { question }]) =>
    [question.text, ...question.choices, ...question.correct].some((text) =>
      text.toLocaleLowerCase().includes(wanted),
    ),
  );
  const first = search ? 0 : Math.max(0, place - listedEachWay);
  const listed = matching.slice(first, first + 2 * listedEachWay);
  const tool = (name: string, Icon: typeof Copy, press: () => void, disabled = false) => (
    <button
      type="button"
      className="button plain"
      aria-label={t(name)}
      title={t(name)}
      disabled={disabled}
      onClick={press}
    >
      <Icon />
    </button>
  );
  return (
    <div className="entries">
      <nav className="panel stack" aria-label={t("teacher:questions.name")}>
        <input
          type="search"
          dir="auto"
          aria-label={t("set.find")}
          placeholder={t("set.find")}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <ol>
          {listed.map(([at, { id, question }]) => (
            <li key={id} ref={at === place ? reveal : undefined}>
              <button type="button" aria-current={at === place} onClick={() => open(id)}>
                <b>{at + 1}</b>
                <span dir="auto">{withoutMarks(question.text) || t("set.blank")}</span>
                {faultOf.has(id) && <TriangleAlert role="img" aria-label={t("set.unfinished")} />}
              </button>
            </li>
          ))}
        </ol>
        {listed.length < matching.length && (
          <p className="hint">{t("set.some", { count: matching.length })}</p>
        )}
        <button
          type="button"
          className="button"
          aria-keyshortcuts="Control+Enter"
          onClick={() => add()}
        >
          <Plus />
          {t("set.add")}
        </button>
        {faults.length > 0 && (
          <button
            type="button"
            className="button small plain"
            onClick={() =>
              open(
                (
                  faults.find(({ id }) => entries.findIndex((each) => each.id === id) > place) ??
                  faults[0]
                )?.id,
              )
            }
          >
            <TriangleAlert />
            {t("set.nextUnfinished", { count: faults.length })}
          </button>
        )}
      </nav>
      {entry && (
        <section className="panel stack question-form">
          <div className="spread">
            <h2>{t("set.number", { number: place + 1, count: entries.length })}</h2>
            <div>
              {tool("set.up", ArrowUp, () => move(-1), place === 0)}
              {tool("set.down", ArrowDown, () => move(1), place === entries.length - 1)}
              {tool("set.copy", Copy, () => add(entry.question))}
              {tool("set.remove", Trash2, () => remove(entry))}
            </div>
          </div>
          <QuestionForm
            key={entry.id}
            question={entry.question}
            fault={faultOf.get(entry.id)}
            change={(question) => put(entry, question)}
          />
          <p className="hint keys">{t("set.keys")}</p>
        </section>
      )}
    </div>
  );
}
