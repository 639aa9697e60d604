import { Import, Merge, Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { api } from "../../api/http.ts";
import type { SetSummary } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";
import { Finder } from "../parts/Finder.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";
import { useSetActions } from "./actions.ts";
import { Bin } from "./Bin.tsx";
import { SetRow } from "./SetRow.tsx";
import { blankQuestion } from "./wording.ts";

interface FilterProps {
  tags: string[];
  tag?: string;
  choose: (tag: string | undefined) => void;
}

function TagFilter({ tags, tag, choose }: FilterProps) {
  const { t } = useTranslation("library");
  return (
    <fieldset className="chips" aria-label={t("set.tags")}>
      {tags.map((each) => (
        <button
          key={each}
          type="button"
          className="chip filter"
          aria-pressed={each === tag}
          onClick={() => choose(each === tag ? undefined : each)}
        >
          <bdi>{each}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

export function LibraryPage() {
  const { t } = useTranslation("library");
  const toast = useToast();
  const complain = useComplain();
  const { create, merge } = useSetActions();
  const [search, setSearch] = useState("");
  const [tag, setTag] = useState<string>();
  const [ticked, setTicked] = useState<SetSummary[]>([]);
  const { data, error, reload } = useResource("GET /sets", { query: { search } });
  const found = data?.sets ?? [];
  const tags = [...new Set([...found.flatMap((set) => set.tags), tag ?? []].flat())].sort();
  const shown = found.filter((set) => !tag || set.tags.includes(tag));

  const tick = (set: SetSummary, on: boolean) =>
    setTicked([...ticked.filter(({ id }) => id !== set.id), ...(on ? [set] : [])]);
  const restore = (id: string) => api("POST /sets/{id}/restore", { id }).then(reload, complain);
  const erase = (id: string) => api("DELETE /deleted-sets/{id}", { id }).then(reload, complain);
  const remove = async (set: SetSummary) => {
    await api("DELETE /sets/{id}", { id: set.id });
    tick(set, false);
    toast({ text: t("list.deleted", { title: isolate(set.title) }), undo: () => restore(set.id) });
    await reload();
  };
  return (
    <div className="page">
      <div className="spread">
        <Title>{t("list.heading")}</Title>
        <div className="actions">
          <button
            type="button"
            className="button"
            onClick={() =>
              create({ title: t("list.untitled"), questions: [blankQuestion("choice")] })
            }
          >
            <Plus />
            {t("list.new")}
          </button>
          <Link className="button primary" to="/teacher/library/import">
            <Import />
            {t("import.heading")}
          </Link>
        </div>
      </div>
      <div className="actions">
        <Finder grow label={t("list.search")} value={search} onChange={setSearch} />
        <button
          type="button"
          className="button"
          disabled={ticked.length < 2}
          onClick={() => merge(ticked)}
        >
          <Merge />
          {t(ticked.length < 2 ? "list.mergeHow" : "list.merge", { count: ticked.length })}
        </button>
      </div>
      {tags.length > 0 && <TagFilter tags={tags} tag={tag} choose={setTag} />}
      {(!data || Boolean(error)) && <Pending error={error} retry={reload} />}
      {data && shown.length === 0 && <p className="empty">{t("list.none")}</p>}
      {shown.length > 0 && (
        <ul className="panel games">
          {shown.map((set) => (
            <SetRow
              key={set.id}
              set={set}
              ticked={ticked.some(({ id }) => id === set.id)}
              tick={(on) => tick(set, on)}
              share={(on) =>
                api(`${on ? "POST" : "DELETE"} /sets/{id}/shared`, { id: set.id }).then(
                  reload,
                  complain,
                )
              }
              remove={() => remove(set).catch(complain)}
            />
          ))}
        </ul>
      )}
      {data && data.deleted.length > 0 && (
        <Bin sets={data.deleted} restore={restore} erase={erase} />
      )}
    </div>
  );
}
