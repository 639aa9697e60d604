import { Trash2, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { ClassSummary, RoomSummary } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { formatDate } from "../data/format.ts";
import { useResource } from "../data/useResource.ts";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Pending } from "../parts/Failure.tsx";
import { useErasing } from "../parts/useErasing.ts";

const refreshMs = 5000;
const gamesAtOnce = 50;
/** A room that was opened longer ago has most likely been left, and must not bury the lessons. */
const recentSeconds = 3 * 60 * 60;

/** Games under way come before the children, since a teacher may be hurrying back to one. */
export function Games({ classes, children }: { classes: ClassSummary[]; children: ReactNode }) {
  const { t } = useTranslation("teacher");
  const [limit, setLimit] = useState(gamesAtOnce);
  const query = { limit: String(limit) };
  const { data, error, reload } = useResource("GET /rooms", { query }, refreshMs);
  const rooms = data?.rooms.filter(({ practisedSet }) => !practisedSet) ?? [];
  const practice =
    data?.rooms.filter(({ practisedSet, pupils }) => practisedSet && pupils > 0) ?? [];
  const open = rooms.filter(({ status }) => status !== "ended");
  const underWay = open.filter(({ openedAt }) => Date.now() / 1000 - openedAt < recentSeconds);
  const finished = rooms.filter(({ status }) => status === "ended");
  const others = [...open.filter((room) => !underWay.includes(room)), ...finished];
  const rows = (games: RoomSummary[]) =>
    games.map((room) => <GameRow key={room.code} room={room} classes={classes} erased={reload} />);
  return (
    <>
      {underWay.length > 0 && (
        <section className="stack">
          <h2>{t("games.underWay")}</h2>
          <ul className="panel games">{rows(underWay)}</ul>
        </section>
      )}
      {/* They wait for the games, or the list would move under the pointer. */}
      {(data || Boolean(error)) && children}
      {(underWay.length === 0 ||
        others.length + practice.length > 0 ||
        data?.hasMore ||
        Boolean(error)) && (
        <section className="stack">
          <h2>{t("games.heading")}</h2>
          {(!data || Boolean(error)) && <Pending error={error} retry={reload} />}
          {data && rooms.length === 0 && <p className="empty">{t("games.none")}</p>}
          {others.length > 0 && <ul className="panel games">{rows(others)}</ul>}
          {practice.length > 0 && (
            <Disclosure className="panel" summary={t("games.practice", { count: practice.length })}>
              <ul className="games">{rows(practice)}</ul>
            </Disclosure>
          )}
          {data?.hasMore && (
            <div className="actions">
              <button
                type="button"
                className="button"
                onClick={() => setLimit(limit + gamesAtOnce)}
              >
                {t("games.more")}
              </button>
            </div>
          )}
        </section>
      )}
    </>
  );
}

interface RowProps {
  room: RoomSummary;
  classes: ClassSummary[];
  erased: () => Promise<void>;
}

function GameRow({ room, classes, erased }: RowProps) {
  const { t } = useTranslation("teacher");
  const { code, title, status, pupils, answers } = room;
  const [erasing, setErasing] = useErasing("DELETE /rooms/{code}", { code }, erased);
  const opened = formatDate(room.openedAt, { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    isolate(code),
    opened,
    room.practisedBy
      ? isolate(room.practisedBy)
      : t(room.oneScreen ? "crews.count" : "pupils", { count: pupils }),
    t("answers", { count: answers }),
  ];
  const ownClass = classes.find(({ id }) => id === room.classId);
  if (ownClass) facts.unshift(isolate(ownClass.name));
  const way = t(status === "ended" ? "games.report" : "games.back");
  return (
    <li className={erasing ? "erasing" : undefined}>
      <span className={`status ${status}`}>
        {t(status === "playing" ? "games.inProgress" : `status.${status}`)}
      </span>
      <div>
        <h3>
          <bdi>{title}</bdi>
        </h3>
        <p className="hint" aria-live={erasing ? "polite" : "off"}>
          {erasing ? t("games.erasing") : facts.join(" · ")}
        </p>
      </div>
      {!erasing && (
        <Link className="button" to={`/teacher/rooms/${code}`} aria-label={`${way}: ${code}`}>
          {way}
        </Link>
      )}
      <button
        type="button"
        className={erasing ? "button" : "button quiet"}
        aria-label={`${t(erasing ? "undo" : "games.erase")}: ${code}`}
        onClick={() => setErasing(!erasing)}
      >
        {erasing ? <Undo2 className="mirrored" /> : <Trash2 />}
        {t(erasing ? "undo" : "games.erase")}
      </button>
    </li>
  );
}
