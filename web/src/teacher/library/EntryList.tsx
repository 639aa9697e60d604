import { Plus, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { SetDetails, SetEntry } from "../../api/protocol.ts";
import { Prose } from "../../ui/Prose.tsx";
import { listedAs } from "../data/questions.ts";

const listedEachWay = 100;

function reveal(element: HTMLElement | null): void {
  const list = element?.closest("ol");
  if (element && list) list.scrollTop = element.offsetTop - list.clientHeight / 2;
}

interface Props {
  entries: SetEntry[];
  faults: SetDetails["faults"];
  place: number;
  open: (id: string | undefined) => void;
  add: () => void;
}

/** The questions round the chosen one, or those that a search finds. */
export function EntryList({ entries, faults, place, open, add }: Props) {
  const { t } = useTranslation("library");
  const [search, setSearch] = useState("");
  const unfinished = new Set(faults.map(({ id }) => id));
  const wanted = search.toLocaleLowerCase();
  const matching = [...entries.entries()].filter(([, { question }]) =>
    [question.text, ...question.choices, ...question.correct, ...(question.prompts ?? [])].some(
      (text) => text.toLocaleLowerCase().includes(wanted),
    ),
  );
  const first = search ? 0 : Math.max(0, place - listedEachWay);
  const listed = matching.slice(first, first + 2 * listedEachWay);
  const openUnfinished = () => {
    const later = faults.find(({ id }) => entries.findIndex((each) => each.id === id) > place);
    open((later ?? faults[0])?.id);
  };
  return (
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
              <span dir="auto">
                <Prose text={listedAs(question) || t("set.blank")} />
              </span>
              {unfinished.has(id) && <TriangleAlert role="img" aria-label={t("set.unfinished")} />}
            </button>
          </li>
        ))}
      </ol>
      {listed.length < matching.length && (
        <p className="hint">{t("set.some", { count: matching.length })}</p>
      )}
      <button type="button" className="button" aria-keyshortcuts="Control+Enter" onClick={add}>
        <Plus />
        {t("set.add")}
      </button>
      {faults.length > 0 && (
        <button type="button" className="button small plain" onClick={openUnfinished}>
          <TriangleAlert />
          {t("set.nextUnfinished", { count: faults.length })}
        </button>
      )}
    </nav>
  );
}
