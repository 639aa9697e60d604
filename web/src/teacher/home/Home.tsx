import { Play, SlidersHorizontal, Smartphone, Wifi } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { api } from "../../api/http.ts";
import type { LessonSummary } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Island } from "../../ui/Island.tsx";
import { reword } from "../../ui/server/reword.ts";
import { naming } from "../data/config.ts";
import { lessonPage, nameOf } from "../data/lessons.ts";
import { useResource } from "../data/useResource.ts";
import { useLessonFacts } from "../data/useSummary.ts";
import { Chips } from "../parts/Chips.tsx";
import { Notice, Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { useLeaving } from "../parts/useLeaving.ts";
import { Games } from "./Games.tsx";
import { Lessons } from "./Lessons.tsx";

export function Home() {
  const { t } = useTranslation("teacher");
  const list = useResource("GET /lessons");
  const classList = useResource("GET /classes");
  const about = useResource("GET /about").data;
  const classes = classList.data?.classes;
  const factsOf = useLessonFacts(classes ?? []);
  const reload = async () => void (await Promise.all([list.reload(), classList.reload()]));
  // Another tab may have changed them.
  useEffect(() => {
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  });
  const current = list.data?.lessons.find(({ id }) => id === list.data?.current);
  if (!list.data || !current || !classes) {
    const error = list.error ?? classList.error;
    return (
      <div className="stack">
        {Boolean(error) && <Title>{t("failure.heading")}</Title>}
        <Pending error={error} retry={reload} />
      </div>
    );
  }
  const notice = current.config.noticePhrase;
  return (
    <div className="page">
      <Hero lesson={current} facts={factsOf(current)} />
      {notice && <Notice>{reword(notice)}</Notice>}
      <Games classes={classes}>
        <Lessons lessons={list.data.lessons} classes={classes} changed={reload} />
      </Games>
      {about && <p className="hint">{`${t("common:product")} ${about.version}`}</p>}
    </div>
  );
}

/** The lesson that the teacher prepared last. */
function Hero({ lesson, facts }: { lesson: LessonSummary; facts: string[] }) {
  const { t } = useTranslation("teacher");
  const { busy, toRoom } = useLeaving();
  return (
    <section className="hero">
      <div className="stack">
        <Title>{t("home.heading")}</Title>
        <p className="lesson-title">
          {t("home.lesson")} <b dir="auto">{nameOf(lesson)}</b>
        </p>
        <Chips facts={facts} />
        <div className="actions">
          <button
            type="button"
            className="button primary large"
            disabled={busy}
            onClick={() => toRoom(() => api("POST /rooms", naming(lesson.id)))}
          >
            <Play fill="currentColor" />
            {t("home.quickStart")}
          </button>
          <Link className="button large" to={lessonPage(lesson.id)}>
            <SlidersHorizontal />
            {t("home.setUp")}
          </Link>
          <Link className="with-icon" to="/teacher/connection">
            <Wifi />
            {t("connection.heading")}
          </Link>
          <Link className="with-icon" to="/teacher/phone">
            <Smartphone />
            {t("phone.heading")}
          </Link>
        </div>
      </div>
      <div className="scenery">
        <Island />
        <div>
          <Avatar look={{ colour: 5, hat: 5 }} size="4em" />
          <Avatar look={{ colour: 0, hat: 0 }} size="5.5em" mood="cheering" />
          <Avatar look={{ colour: 2, hat: 4 }} size="4em" />
        </div>
      </div>
    </section>
  );
}
