import { useId, useRef } from "react";
import { useTranslation } from "react-i18next";

/** Ending a game cannot be undone, so it is the one thing that asks first. */
export function EndButton({ end }: { end: () => void }) {
  const { t } = useTranslation("teacher");
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" className="button quiet" onClick={() => dialog.current?.showModal()}>
        {t("end.button")}
      </button>
      <dialog ref={dialog} className="panel" aria-labelledby={id}>
        <form method="dialog" className="stack">
          <h2 id={id}>{t("end.heading")}</h2>
          <p>{t("end.hint")}</p>
          <div className="actions">
            <button type="submit" className="button">
              {t("end.cancel")}
            </button>
            <button type="submit" className="button danger" onClick={end}>
              {t("end.confirm")}
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
