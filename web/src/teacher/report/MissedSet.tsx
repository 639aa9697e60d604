import { ListRestart, Undo2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { api } from "../../api/http.ts";
import type { LessonQuestions } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { setQuestions } from "../data/config.ts";
import { Notice } from "../parts/Failure.tsx";
import { useComplain } from "../parts/Toaster.tsx";

/** Makes the missed questions the next lesson. What they replace stays one click away. */
export function MissedSet({ code }: { code: string }) {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const [busy, setBusy] = useState(false);
  const [change, setChange] = useState<Record<"was" | "now", LessonQuestions>>();
  const toggle = async () => {
    if (change) {
      await setQuestions(change.was);
      return setChange(undefined);
    }
    const was = await api("GET /config/get-questions");
    setChange({ was, now: await api("POST /rooms/{code}/missed-set", { code }) });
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
        {change ? <Undo2 className="mirrored" /> : <ListRestart />}
        {t(change ? "undo" : "glance.makeSet")}
      </button>
      {change && (
        <Notice>
          <p>
            {t("questions.replaced", {
              count: change.now.questions.length,
              title: isolate(change.now.title),
              was: isolate(change.was.title),
            })}{" "}
            <Link to="/teacher/lesson/room">{t("glance.playSet")}</Link>
          </p>
        </Notice>
      )}
    </>
  );
}
