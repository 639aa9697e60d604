import { CircleCheck, Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** Says what became of the lesson. It takes the focus, as the button that was pressed has gone. */
export function Saved({ text, undo }: { text: string; undo: () => void }) {
  const { t } = useTranslation("teacher");
  return (
    <div className="notice good" role="status" tabIndex={-1} key={text} ref={takeFocus}>
      <CircleCheck />
      <div>
        <p>{text}</p>
        <button type="button" className="button" onClick={undo}>
          <Undo2 className="mirrored" />
          {t("undo")}
        </button>
      </div>
    </div>
  );
}
