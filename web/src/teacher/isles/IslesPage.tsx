import { MessagesSquare } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";
import { api } from "../../api/http.ts";
import type { ClassId, Isle } from "../../api/protocol.ts";
import { useResource } from "../data/useResource.ts";
import { ClassSelect } from "../parts/ClassSelect.tsx";
import { Notice, Pending } from "../parts/Failure.tsx";
import { SharedLink } from "../parts/SharedLink.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { IsleSwitches } from "./IsleSwitches.tsx";
import { Kept } from "./trials/Kept.tsx";

const refreshMs = 5000;

function FreePlaySettings({ classId }: { classId?: ClassId }) {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const harbour = { classId: classId ?? "guests" };
  const { data, error, reload, set } = useResource("GET /harbours/{classId}", harbour, refreshMs);
  if (!data) return <Pending error={error} retry={reload} />;
  const change = (open: Isle[]) => {
    set({ ...data, open });
    api("POST /harbours/{classId}", { ...harbour, body: { open } }).then(set, complain);
  };
  return (
    <>
      <IsleSwitches
        legend={t("isles.freePlay")}
        hint={t("isles.freePlayHint")}
        on={data.open}
        onChange={change}
      />
      {data.link && (
        <section className="panel stack">
          <SharedLink link={data.link} label={t("isles.link")} />
          <p className="hint">{t(classId ? "isles.withCards" : "isles.forGuests")}</p>
          {data.inLesson && <Notice>{t("isles.inLesson")}</Notice>}
        </section>
      )}
      <Kept details={data} reload={reload} />
    </>
  );
}

/** Free play, for each class and for guests. */
export function IslesPage() {
  const { t } = useTranslation("teacher");
  const id = useId();
  const [query, setQuery] = useSearchParams();
  const classId = Number(query.get("class")) || undefined;
  const classes = useResource("GET /classes").data?.classes ?? [];
  return (
    <div className="page">
      <div className="room-title">
        <Title>{t("nav.isles")}</Title>
        <span className="grow" />
        <Link className="button" to="dialogue">
          <MessagesSquare />
          {t("isles.dialogue")}
        </Link>
      </div>
      {classes.length > 0 && (
        <div className="field">
          <label htmlFor={id}>{t("isles.class")}</label>
          <ClassSelect
            id={id}
            classes={classes}
            value={classId}
            onChange={(chosen) => setQuery(chosen ? { class: `${chosen}` } : {})}
          />
        </div>
      )}
      <FreePlaySettings key={classId} classId={classId} />
    </div>
  );
}
