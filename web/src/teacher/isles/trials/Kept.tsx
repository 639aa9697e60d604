import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../../api/http.ts";
import type { HarbourDetails } from "../../../api/protocol.ts";
import { clockTime } from "../../../isles/frame/time.ts";
import { fetchAtlas } from "../../../isles/trials/atlas.ts";
import type { Atlas } from "../../../isles/trials/types.ts";
import { ConfirmButton } from "../../parts/ConfirmButton.tsx";
import { useComplain, useToast } from "../../parts/Toaster.tsx";
import { CourseMap } from "./CourseMap.tsx";
import "./kept.css";

interface Props {
  details: HarbourDetails;
  reload(): unknown;
}

/** What a class has left on Trial Islands: its records and its own courses. */
export function Kept({ details: { records, courses }, reload }: Props) {
  const { t } = useTranslation("trialsDesk");
  const toast = useToast();
  const complain = useComplain();
  const [atlas, setAtlas] = useState<Atlas>();
  const mapped = courses.length > 0;
  useEffect(() => {
    if (mapped) fetchAtlas().then(setAtlas, console.warn);
  }, [mapped]);
  const nameOf = (id: string) => t([`course.${id}`, "made"], { number: id.replace(/\D/g, "") });
  const erase = (kind: "records" | "courses", id: number, name: string) => {
    const done = () => {
      toast({ text: t("erased", { name }) });
      reload();
    };
    return (
      <ConfirmButton
        heading={t("eraseHeading", { name })}
        hint={t(`${kind}.eraseHint`)}
        cancel={t("keep")}
        confirm={t("erase")}
        act={() => api(`DELETE /${kind}/{id}`, { id }).then(done, complain)}
      >
        {t("erase")} <span className="visually-hidden">{name}</span>
      </ConfirmButton>
    );
  };
  return (
    <>
      <section className="panel stack">
        <h2>{t("records.heading")}</h2>
        {records.length === 0 && <p className="hint">{t("records.none")}</p>}
        <ul className="school-list">
          {records.map(({ id, course, initials, ms, pupil }) => (
            <li key={id}>
              <p>
                <b dir="ltr">{`${initials} ${clockTime(ms)}`}</b>{" "}
                <span className="hint">{[nameOf(course), pupil].filter(Boolean).join(" · ")}</span>
              </p>
              {erase("records", id, `${initials} ${clockTime(ms)}`)}
            </li>
          ))}
        </ul>
      </section>
      <section className="panel stack">
        <h2>{t("courses.heading")}</h2>
        {courses.length === 0 && <p className="hint">{t("courses.none")}</p>}
        <ul className="school-list">
          {courses.map(({ id, course, published, pupil }) => (
            <li key={id}>
              <CourseMap
                {...{ atlas, course }}
                label={t("courses.map", { name: nameOf(course.id) })}
              />
              <p>
                <b>{nameOf(course.id)}</b>{" "}
                <span className="hint">
                  {[pupil, t(published ? "courses.published" : "courses.draft")]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </p>
              {erase("courses", id, nameOf(course.id))}
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
