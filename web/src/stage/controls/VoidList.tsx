import { X } from "lucide-react";
import { useEffect, useId, useState } from "react";
import { api } from "../../api/http.ts";
import type { ConsoleQuestion } from "../../api/protocol.ts";
import { Prose } from "../../ui/Prose.tsx";
import { useOrders } from "../data/orders.ts";
import { useStage } from "../data/room.ts";

function Row({ question }: { question: ConsoleQuestion }) {
  const { t } = useStage();
  const { order } = useOrders();
  const [voided, setVoided] = useState(question.voided);
  const text = useId();
  async function toggle(): Promise<void> {
    if (await order({ type: "set-void", question: question.id, voided: !voided })) {
      setVoided(!voided);
    }
  }
  return (
    <li data-voided={voided}>
      <p id={text} dir="auto">
        <Prose text={question.text} />
      </p>
      <button type="button" aria-describedby={text} onClick={toggle}>
        {t(voided ? "void.undo" : "void.void")}
      </button>
    </li>
  );
}

/**
 * The latest questions, as they were when the list was opened, so that no row moves under the
 * pointer. The class is watching, so nothing else of the console is kept.
 */
export function VoidList({ onClose }: { onClose(): void }) {
  const { t, code } = useStage();
  const [questions, setQuestions] = useState<ConsoleQuestion[]>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    api("GET /rooms/{code}/console", { code }).then(
      ({ current }) => setQuestions(current),
      () => setFailed(true),
    );
  }, [code]);

  const help = questions?.length === 0 ? "void.none" : "void.help";
  return (
    <section className="drawer void-list panel" aria-label={t("controls.void")}>
      <h2>{t("controls.void")}</h2>
      <p role="status">{t(failed ? "controls.unreachable" : help)}</p>
      <ul>
        {questions?.map((question) => (
          <Row key={question.id} question={question} />
        ))}
      </ul>
      <button type="button" className="void-close" aria-label={t("void.close")} onClick={onClose}>
        <X aria-hidden />
      </button>
    </section>
  );
}
