import {
  Copy,
  type LucideIcon,
  Play,
  SlidersHorizontal,
  TextCursorInput,
  Trash2,
  Undo2,
} from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { api } from "../../api/http.ts";
import { longestLessonName } from "../../api/limits.ts";
import type { LessonSummary } from "../../api/protocol.ts";
import { Island } from "../../ui/Island.tsx";
import { naming } from "../data/config.ts";
import { lessonPage, nameOf } from "../data/lessons.ts";
import { wayOf } from "../data/ways.ts";
import { RenameLesson } from "../parts/RenameLesson.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { useErasing } from "../parts/useErasing.ts";
import { useLeaving } from "../parts/useLeaving.ts";
import { WayPicture } from "../parts/WayPicture.tsx";

/** Room for "(copy)" in any language. */
const longestCopied = longestLessonName - 12;

interface Props {
  lesson: LessonSummary;
  facts: string[];
  /** The teacher has no other, so it cannot be deleted. */
  only: boolean;
  changed: () => Promise<void>;
}

export function LessonRow({ lesson, facts, only, changed }: Props) {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const { busy, toRoom } = useLeaving();
  const { id } = lesson;
  const [erasing, setErasing] = useErasing("DELETE /lessons/{id}", { id }, changed);
  const [renaming, setRenaming] = useState(false);
  const name = nameOf(lesson);
  const way = wayOf(lesson.config);
  const copy = () => {
    const title = [...name].slice(0, longestCopied).join("");
    const body = { from: id, name: t("library:list.copyOf", { title }) };
    api("POST /lessons", { body }).then(changed, complain);
  };
  const action = (text: string, Icon: LucideIcon, style: string, act: () => void) => (
    <button
      type="button"
      className={`button ${style}`}
      aria-label={`${t(text)}: ${name}`}
      disabled={busy}
      onClick={act}
    >
      <Icon />
      {t(text)}
    </button>
  );
  return (
    <li className={erasing ? "erasing" : undefined}>
      {way ? <WayPicture way={way} /> : <Island className="way-picture" />}
      <div>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p className="hint" aria-live={erasing ? "polite" : "off"}>
          {erasing ? t("lessons.deleting") : facts.join(" · ")}
        </p>
      </div>
      <span className="actions">
        {!erasing && (
          <>
            {action("room.open", Play, "primary", () =>
              toRoom(() => api("POST /rooms", naming(id))),
            )}
            <Link
              className="button plain"
              to={lessonPage(id)}
              aria-label={`${t("lessons.edit")}: ${name}`}
            >
              <SlidersHorizontal />
              {t("lessons.edit")}
            </Link>
            {action("rename.button", TextCursorInput, "plain", () => setRenaming(true))}
            {action("lessons.copy", Copy, "plain", copy)}
          </>
        )}
        {!only &&
          (erasing
            ? action("undo", Undo2, "", () => setErasing(false))
            : action("lessons.delete", Trash2, "quiet", () => setErasing(true)))}
      </span>
      {renaming && (
        <RenameLesson id={id} name={name} renamed={changed} close={() => setRenaming(false)} />
      )}
    </li>
  );
}
