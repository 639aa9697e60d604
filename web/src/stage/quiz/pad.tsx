import { SendHorizontal } from "lucide-react";
import type { SyntheticEvent } from "react";
import type { PieceId, QuestionView } from "../../api/protocol.ts";
import { useStage } from "../data/room.ts";

export interface PadProps {
  crew: PieceId;
  who: string;
  /** Tells this asking of the question from every other. */
  asking: string;
  question: QuestionView;
  onAnswer(picked: number[], typed: string): void;
}

export const submit = (send: () => void) => (event: SyntheticEvent) => {
  event.preventDefault();
  send();
};

export function Send({ who, disabled }: { who: string; disabled: boolean }) {
  const { t } = useStage();
  return (
    <button type="submit" aria-label={t("pad.send", { who })} disabled={disabled}>
      <SendHorizontal aria-hidden />
    </button>
  );
}
