import { ListRestart, Undo2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { api } from "../../api/http.ts";
import type { LessonId } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { naming, withLength } from "../data/config.ts";
import { lessonPage, planLesson } from "../data/lessons.ts";
import { Notice } from "../parts/Failure.tsx";
import { useComplain } from "../parts/Toaster.tsx";

interface Planned {
  id: LessonId;
  title: string;
}

async function planMissed(code: string): Promise<Planned> {
  const { classId } = await api("GET /rooms/{code}", { code });
  const id = await planLesson({}, { classId });
  try {
    const make = () => api("POST /rooms/{code}/missed-set", { code, ...naming(id) });
    return { id, title: (await withLength(id, make)).title };
  } catch (refusal) {
    await api("DELETE /lessons/{id}", { id });
    throw refusal;
  }
}

/** Makes a set of the missed questions, and plans a new lesson on it for the same class. */
export function MissedSet({ code }: { code: string }) {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const [busy, setBusy] = useState(false);
  const [planned, setPlanned] = useState<Planned>();
  const toggle = async () => {
    if (planned) await api("DELETE /lessons/{id}", { id: planned.id });
    setPlanned(planned ? undefined : await planMissed(code));
  };
  const click = async ({ detail: clicks }: { detail: number }) => {
    // The second half of a double click would undo the first.
    if (busy || clicks > 1) return;
    setBusy(true);
    await toggle().catch(complain);
    setBusy(false);
  };
  return (
    <>
      <button type="button" className="button" onClick={click}>
        {planned ? <Undo2 className="mirrored" /> : <ListRestart />}
        {t(planned ? "undo" : "glance.makeSet")}
      </button>
      {planned && (
        <Notice>
          <p>
            {t("glance.planned", { title: isolate(planned.title) })}{" "}
            <Link to={lessonPage(planned.id, "room")}>{t("glance.playSet")}</Link>
          </p>
        </Notice>
      )}
    </>
  );
}
