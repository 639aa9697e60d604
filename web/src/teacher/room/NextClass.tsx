import { RotateCw } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { api } from "../../api/http.ts";
import type { ClassId, ClassSummary } from "../../api/protocol.ts";
import { ClassSelect } from "../parts/ClassSelect.tsx";
import { useComplain } from "../parts/Toaster.tsx";

/** A fresh room for the same lesson. It has no class unless one is picked. */
export function NextClass({ code, classes }: { code: string; classes: ClassSummary[] }) {
  const { t } = useTranslation("teacher");
  const navigate = useNavigate();
  const complain = useComplain();
  const [classId, setClassId] = useState<ClassId>();
  const [opening, setOpening] = useState(false);
  const open = async () => {
    setOpening(true);
    await api("POST /rooms/{code}/again", { code, body: { classId } }).then(
      (room) => navigate(`/teacher/rooms/${room.code}`),
      complain,
    );
    setOpening(false);
  };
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
      <button type="button" className="button primary" disabled={opening} onClick={open}>
        <RotateCw />
        {t("result.again")}
      </button>
    </div>
  );
}
