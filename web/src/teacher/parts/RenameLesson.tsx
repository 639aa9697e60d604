import { useTranslation } from "react-i18next";
import { api } from "../../api/http.ts";
import type { LessonId } from "../../api/protocol.ts";
import { Dialog } from "./Dialog.tsx";
import { RenameForm } from "./RenameForm.tsx";
import { useComplain } from "./Toaster.tsx";

interface Props {
  id: LessonId;
  name: string;
  renamed: () => Promise<void>;
  close: () => void;
}

export function RenameLesson({ id, name, renamed, close }: Props) {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const rename = (next: string) =>
    api("POST /lessons/{id}", { id, body: { name: next } })
      .then(renamed)
      .then(close, complain);
  return (
    <Dialog title={t("lessons.rename")} close={close}>
      <RenameForm name={name} rename={rename} />
      <p className="hint">{t("lessons.nameHint")}</p>
    </Dialog>
  );
}
