import {
  BookOpen,
  Copy,
  Import,
  Merge,
  Play,
  Plus,
  Search,
  Share2,
  Trash2,
  Undo2,
} from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { api } from "../../api/http.ts";
import type { SetList, SetSummary } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { rewordName } from "../../ui/server/reword.ts";
import { useResource } from "../data/useResource.ts";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";
import { useSetActions } from "./actions.ts";
import { blankQuestion } from "./wording.ts";

export function LibraryPage() {
  const { t } = useTranslation("library");
  const toast = useToast();
  const complain = useComplain();
  const { create, merge } = useSetActions();
  const [search, setSearch] = useState("");
  const [tag, setTag] = useState<string>();
  const [ticked, setTicked] = useState<SetSummary[]>([]);
  const { data, error, reload } = useResource<SetList>(
    `/sets?search=${encodeURIComponent(search)}`,
  );
  const found = data?.sets ?? [];
  const tags = [...new Set([...found.flatMap((set) => set.tags), tag ?? []].flat())].sort();
  const shown = found.filter((set) => !tag || set.tags.includes(tag));

  const tick = (set: SetSummary, on: boolean) =>
    setTicked([...ticked.filter(({ id }) => id !== set.id), ...(on ? [set] : [])]);
  const restore = (id: string) => api("POST", `/sets/${id}/restore`).then(reload, complain);
  const remove = async (set: SetSummary) => {
    await api("DELETE", `/sets/${set.id}`);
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
        <label className="finder grow">
          <Search />
          <input
            type="search"
            dir="auto"
            maxLength={200}
            aria-label={t("list.search")}
            placeholder={t("list.search")}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </label>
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
      {tags.length > 0 && (
        <fieldset className="chips" aria-label={t("set.tags")}>
          {tags.map((each) => (
            <button
              key={each}
              type="button"
              className="chip filter"
              aria-pressed={each === tag}
              onClick={() => setTag(each === tag ? undefined : each)}
            >
              <bdi>{each}</bdi>
            </button>
          ))}
        </fieldset>
      )}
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
                api(on ? "POST" : "DELETE", `/sets/${set.id}/shared`).then(reload, complain)
              }
              remove={() => remove(set).catch(complain)}
            />
          ))}
        </ul>
      )}
      {data && data.deleted.length > 0 && (
        <Disclosure className="panel" summary={t("list.bin", { count: data.deleted.length })}>
          <p className="hint">{t("list.binHint")}</p>
          {data.deleted.map(({ id, title }) => (
            <div key={id} className="actions">
              <bdi className="grow">{title}</bdi>
              <button
                type="button"
                className="button small"
                aria-label={`${t("list.restore")}: ${title}`}
                onClick={() => restore(id)}
              >
                <Undo2 className="mirrored" />
                {t("list.restore")}
              </button>
              <ConfirmButton
                heading={t("list.eraseHeading", { title: isolate(title) })}
                hint={t("teacher:backups.eraseHint")}
                cancel={t("teacher:school.cancel")}
                confirm={t("list.erase")}
                act={() => api("DELETE", `/deleted-sets/${id}`).then(reload, complain)}
              >
                {t("list.erase")}
              </ConfirmButton>
            </div>
          ))}
        </Disclosure>
      )}
    </div>
  );
}

interface RowProps {
  set: SetSummary;
  ticked: boolean;
  tick: (on: boolean) => void;
  remove: () => void;
  share: (shared: boolean) => void;
}

function SetRow({ set, ticked, tick, remove, share }: RowProps) {
  const { t } = useTranslation("library");
  const { duplicate, play } = useSetActions();
  const { id, own, questions, unfinished, hasPractice, sharedBy } = set;
  const shared = sharedBy !== undefined;
  const title = rewordName(set.title, own || shared) || t("list.untitled");
  const facts = [
    t("teacher:summary.questions", { count: questions }),
    unfinished > 0 && t("list.unfinished", { count: unfinished }),
    !own && !shared && t("list.builtIn", { ages: set.ages }),
    shared && t(own || !sharedBy ? "list.shared" : "list.sharedBy", { name: isolate(sharedBy) }),
    hasPractice && t("list.practising"),
    ...set.tags.map(isolate),
  ];
  const label = (action: string) => `${t(action)}: ${title}`;
  return (
    <li>
      <label className="tick">
        <input
          type="checkbox"
          aria-label={label("list.tick")}
          checked={ticked}
          onChange={({ target }) => tick(target.checked)}
        />
        <BookOpen className={own ? "emblem" : "emblem built-in"} />
      </label>
      <div>
        <h2 className="set-name">
          <Link to={`/teacher/library/${id}`} dir="auto">
            {title}
          </Link>
        </h2>
        <p className="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        className="button"
        aria-label={label("list.play")}
        disabled={questions === 0}
        onClick={() => play(id)}
      >
        <Play />
        {t("list.play")}
      </button>
      <button
        type="button"
        className="button plain"
        aria-label={label("list.duplicate")}
        onClick={() => duplicate(set)}
      >
        <Copy />
        {t("list.duplicate")}
      </button>
      <button
        type="button"
        className="button plain share"
        aria-label={label(shared ? "list.unshare" : "list.share")}
        style={{ visibility: own ? undefined : "hidden" }}
        onClick={() => share(!shared)}
      >
        <Share2 />
        {t(shared ? "list.unshare" : "list.share")}
      </button>
      <button
        type="button"
        className="button quiet"
        aria-label={label("list.delete")}
        style={{ visibility: own ? undefined : "hidden" }}
        onClick={remove}
      >
        <Trash2 />
        {t("list.delete")}
      </button>
    </li>
  );
}
