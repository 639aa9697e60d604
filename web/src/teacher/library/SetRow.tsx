import { BookOpen, Copy, Play, Share2, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { SetSummary } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { rewordName } from "../../ui/server/reword.ts";
import { isDrill, sizeOf } from "../data/drills.ts";
import { useSetActions } from "./actions.ts";
import { PlayDialog } from "./PlayDialog.tsx";

interface Props {
  set: SetSummary;
  ticked: boolean;
  tick: (on: boolean) => void;
  remove: () => void;
  share: (shared: boolean) => void;
}

export function SetRow({ set, ticked, tick, remove, share }: Props) {
  const { t } = useTranslation("library");
  const { duplicate } = useSetActions();
  const [playing, setPlaying] = useState(false);
  const { id, own, questions, unfinished, hasPractice, sharedBy } = set;
  const shared = sharedBy !== undefined;
  const title = rewordName(set.title, own || shared) || t("list.untitled");
  const facts = [
    sizeOf(t, id, questions),
    unfinished > 0 && t("list.unfinished", { count: unfinished }),
    !own && !shared && !isDrill(id) && t("list.builtIn", { ages: set.ages }),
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
        onClick={() => setPlaying(true)}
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
      {playing && <PlayDialog id={id} title={title} close={() => setPlaying(false)} />}
    </li>
  );
}
