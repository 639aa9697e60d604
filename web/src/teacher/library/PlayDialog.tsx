import { CalendarPlus, Play } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { ClassSummary, Config } from "../../api/protocol.ts";
import { focusOnShow } from "../../ui/Heading.tsx";
import { isolate } from "../../ui/isolate.ts";
import { asSent } from "../data/config.ts";
import { useResource } from "../data/useResource.ts";
import { changesFor } from "../data/ways.ts";
import { ClassSelect } from "../parts/ClassSelect.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Pending } from "../parts/Failure.tsx";
import { useLeaving } from "../parts/useLeaving.ts";
import { WayCards } from "../parts/WayCards.tsx";

interface Props {
  id: string;
  title: string;
  close: () => void;
}

/** Opens a room on a set, and leaves every planned lesson as it is. */
export function PlayDialog({ id, title, close }: Props) {
  const { t } = useTranslation("library");
  const config = useResource("GET /sets/{id}/config", { id });
  const classes = useResource("GET /classes");
  const retry = () => Promise.all([config.reload(), classes.reload()]);
  return (
    <Dialog
      title={t("play.heading", { title: isolate(title) })}
      close={close}
      className="panel play-set"
    >
      {config.data && classes.data ? (
        <Choices id={id} usual={config.data} classes={classes.data.classes} />
      ) : (
        <div className="actions">
          <Pending error={config.error ?? classes.error} retry={retry} />
        </div>
      )}
    </Dialog>
  );
}

function Choices({ id, usual, classes }: { id: string; usual: Config; classes: ClassSummary[] }) {
  const { t } = useTranslation("teacher");
  const { busy, toRoom, toNewLesson } = useLeaving();
  const [changes, setChanges] = useState(() => changesFor("review", usual));
  const change = (more: Partial<Config>) => setChanges({ ...changes, ...more });
  return (
    <>
      <WayCards config={{ ...usual, ...changes }} change={change} />
      <div className="actions">
        {classes.length > 0 && (
          <ClassSelect
            aria-label={t("joining.class")}
            classes={classes}
            value={changes.classId}
            onChange={(classId) => change({ classId })}
          />
        )}
        <button
          type="button"
          className="button"
          disabled={busy}
          onClick={() => toNewLesson({ set: id }, changes, "room")}
        >
          <CalendarPlus />
          {t("library:play.plan")}
        </button>
        <button
          ref={focusOnShow}
          type="button"
          className="button primary"
          disabled={busy}
          onClick={() => toRoom(() => api("POST /sets/{id}/rooms", { id, body: asSent(changes) }))}
        >
          <Play fill="currentColor" />
          {t("room.open")}
        </button>
      </div>
    </>
  );
}
