import { ArrowLeft, ArrowRight, MessagesSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Lead, View } from "../../api/protocol.ts";
import { stepsIn } from "./steps.ts";

const icons = { back: ArrowLeft, "ask-again": MessagesSquare, next: ArrowRight };

export function StepButtons({ view, give }: { view: View; give(order: Lead): unknown }) {
  const { t } = useTranslation("lead");
  return stepsIn(view).map(({ to, name, order }) => {
    const Icon = icons[to];
    return (
      <button
        key={to}
        type="button"
        className={to === "next" ? "button primary" : "button"}
        data-step={to}
        onClick={() => give(order)}
      >
        <Icon className="mirrored" aria-hidden />
        {t(`step.${name}`)}
      </button>
    );
  });
}
