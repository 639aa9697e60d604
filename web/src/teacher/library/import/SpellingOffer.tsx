import { Speech } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Question } from "../../../api/protocol.ts";
import { SpellingDialog } from "../editor/SpellingDialog.tsx";

interface Props {
  /** One for each word, as the importer read them. */
  questions: Question[];
  save: (spoken: Question[]) => void;
}

/** A list of words can be heard, in place of being shown with letters missing. */
export function SpellingOffer({ questions, save }: Props) {
  const { t } = useTranslation("library");
  const [open, setOpen] = useState(false);
  return (
    <section className="panel stack">
      <p>{t("import.spelling")}</p>
      <div className="actions">
        <button type="button" className="button" onClick={() => setOpen(true)}>
          <Speech />
          {t("import.speak")}
        </button>
      </div>
      {open && (
        <SpellingDialog
          begun={questions.map(({ correct }) => correct[0]).join("\n")}
          text=""
          add={save}
          close={() => setOpen(false)}
        />
      )}
    </section>
  );
}
