import { CircleOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { ConsoleQuestion } from "../../api/protocol.ts";
import { Picture, Prose } from "../../ui/Prose.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import type { Give } from "../parts/useOrders.ts";

export function VoidButton({ current, give }: { current: ConsoleQuestion[]; give: Give }) {
  const { t } = useTranslation("teacher");
  // The game goes on, and the list must not change under the teacher's hand.
  const [offered, setOffered] = useState<ConsoleQuestion[]>();
  const close = () => setOffered(undefined);
  const toggle = ({ id: question, voided }: ConsoleQuestion) => {
    close();
    void give(
      { type: "set-void", question, voided: !voided },
      {
        text: t(voided ? "void.restored" : "void.done"),
        undo: { type: "set-void", question, voided },
      },
    );
  };
  return (
    <>
      <button
        type="button"
        className="button"
        disabled={current.length === 0}
        onClick={() => setOffered(current)}
      >
        <CircleOff />
        {t("void.open")}
      </button>
      {offered && (
        <Dialog title={t("void.open")} close={close}>
          <p className="hint">{t("void.hint")}</p>
          <ul className="lines">
            {offered.map((question) => {
              const action = t(question.voided ? "void.restore" : "void.button");
              return (
                <li key={question.id}>
                  <bdi className={question.voided ? "struck" : undefined}>
                    <Prose text={question.text} />
                    <Picture picture={question.picture} />
                  </bdi>
                  <button
                    type="button"
                    className="button"
                    aria-label={`${action}: ${question.text}`}
                    onClick={() => toggle(question)}
                  >
                    {action}
                  </button>
                </li>
              );
            })}
          </ul>
        </Dialog>
      )}
    </>
  );
}
