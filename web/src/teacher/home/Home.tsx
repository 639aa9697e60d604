import { Play, SlidersHorizontal, Smartphone, Wifi } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Avatar } from "../../ui/Avatar.tsx";
import { Island } from "../../ui/Island.tsx";
import { reword, titleOf } from "../../ui/server/reword.ts";
import { useLesson } from "../data/useLesson.ts";
import { useSummary } from "../data/useSummary.ts";
import { Notice } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { Games } from "./Games.tsx";

export function Home() {
  const { t } = useTranslation("teacher");
  const { config, questions, classes, opening, openRoom } = useLesson();
  const facts = Object.values(useSummary()).flat();
  return (
    <div className="page">
      <section className="hero">
        <div className="stack">
          <Title>{t("home.heading")}</Title>
          <p className="lesson-title">
            {t("home.lesson")} <b dir="auto">{titleOf(questions)}</b>
          </p>
          <ul className="chips">
            {facts.map((fact) => (
              <li key={fact} className="chip" dir="auto">
                {fact}
              </li>
            ))}
          </ul>
          <div className="actions">
            <button
              type="button"
              className="button primary large"
              disabled={opening}
              onClick={openRoom}
            >
              <Play fill="currentColor" />
              {t("home.quickStart")}
            </button>
            <Link className="button large" to="/teacher/lesson/questions">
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
      {config.noticePhrase && <Notice>{reword(config.noticePhrase)}</Notice>}
      <Games classes={classes} />
    </div>
  );
}
