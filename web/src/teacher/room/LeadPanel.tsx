import { useTranslation } from "react-i18next";
import type { LedView, TypedAnswer, View } from "../../api/protocol.ts";
import { StepButtons } from "../../ui/lead/StepButtons.tsx";
import { progressOf } from "../../ui/lead/steps.ts";
import { Picture, Prose } from "../../ui/Prose.tsx";
import { totalOf } from "../../ui/progress.ts";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Switch } from "../parts/Switch.tsx";
import type { Give } from "../parts/useOrders.ts";
import "./lead.css";

interface Props {
  view: View;
  led: LedView;
  typed: TypedAnswer[];
  give: Give;
}

/** This screen may be the projector too, so what pupils typed waits to be asked for. */
function Typed({ typed, give }: Pick<Props, "typed" | "give">) {
  const { t } = useTranslation("lead");
  return (
    <Disclosure summary={t("typed.read")}>
      <p className="hint">{t("typed.hint")}</p>
      {typed.map(({ answer, text, pupils, shown }) => (
        <Switch
          key={answer}
          label={t("typed.row", { text, pupils })}
          on={shown}
          onChange={(on) => void give({ type: "show-answer", answer, shown: on })}
        />
      ))}
    </Disclosure>
  );
}

/** Leads the class from the dashboard or a paired phone. The buttons come first, so they stay put. */
export function LeadPanel({ view, led, typed, give }: Props) {
  const { t } = useTranslation("lead");
  const { quiz } = view;
  const question = quiz?.questions[0];
  const idle = led.stand ? "stand.title" : "moving";
  const now =
    quiz?.step === "open" ? t("in", totalOf(quiz.entrants)) : quiz && t(`heading.${quiz.step}`);
  return (
    <section className="panel lead stack screen-only" aria-label={t("label")}>
      <div className="lead-steps">
        <StepButtons view={view} give={give} />
      </div>
      <div className="spread">
        <h2>{t(progressOf(led), { ...led })}</h2>
        <p className="chip" role="status">
          {now ?? t(view.paused ? "paused" : idle)}
        </p>
      </div>
      {question && (
        <p dir="auto">
          <Prose text={question.text} />
          <Picture picture={question.picture} />
        </p>
      )}
      {typed.length > 0 && <Typed typed={typed} give={give} />}
    </section>
  );
}
