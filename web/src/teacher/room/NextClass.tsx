import { RotateCw } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { ClassId, ClassSummary } from "../../api/protocol.ts";
import { ClassSelect } from "../parts/ClassSelect.tsx";
import { useLeaving } from "../parts/useLeaving.ts";

/** A fresh room for the same lesson. It has no class unless one is picked. */
export function NextClass({ code, classes }: { code: string; classes: ClassSummary[] }) {
  const { t } = useTranslation("teacher");
  const { busy, toRoom } = useLeaving();
  const [classId, setClassId] = useState<ClassId>();
  const open = () => toRoom(() => api("POST /rooms/{code}/again", { code, body: { classId } }));
  return (
    <div className="actions">
      {classes.length > 0 && (
        <ClassSelect
          aria-label={t("result.nextClass")}
          classes={classes}
          value={classId}
          onChange={setClassId}
        />
      )}
      <button type="button" className="button primary" disabled={busy} onClick={open}>
        <RotateCw />
        {t("result.again")}
      </button>
    </div>
  );
}
