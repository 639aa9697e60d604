import { Check } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { BallotView } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { Clock } from "../Clock.tsx";
import { choiceStyle } from "../quiz/parts.tsx";
import { useSeat } from "../seat.ts";
import { usePicking } from "../usePicking.ts";
import { OptionLabel } from "./OptionLabel.tsx";

/** A choice for the pupil's crew. A vote is final. */
export function TurnVote({ ballot }: { ballot: BallotView }) {
  const { t } = useTranslation("controller");
  const { view, crew, send } = useSeat();
  const nameOf = usePieceName(view.boss?.id);
  const [sent, setSent] = useState<number>();
  const chosen = ballot.myVote ?? sent;
  // With one option there is nothing to vote on, and the first of the crew to press acts for all.
  const race = ballot.options.length === 1;
  const vote = async (option: number) => {
    if (chosen !== undefined) return;
    setSent(option);
    const stored = await send({ type: "vote", ballot: ballot.id, option }, race);
    if (!stored) setSent(undefined);
  };
  const ready = usePicking(ballot.options.length, vote);
  const { exchange } = view;
  const facts = {
    count: view.stepsLeft,
    attack: exchange?.attack,
    attacker: exchange && nameOf(exchange.attacker),
    defender: exchange && nameOf(exchange.defender),
  };
  return (
    <>
      <Clock timer={ballot.timer} />
      <div>
        <Heading>{t(`ballot.${ballot.prompt}.heading`, facts)}</Heading>
        <p>{t(`ballot.${ballot.prompt}.hint`, facts)}</p>
      </div>
      <div className="options">
        {[...ballot.options.entries()].map(([position, offer]) => (
          <button
            key={position}
            type="button"
            className={`button option option-${offer.option.type}`}
            style={choiceStyle(position)}
            disabled={!ready || chosen !== undefined}
            aria-pressed={chosen === undefined ? undefined : chosen === position}
            onClick={() => vote(position)}
          >
            <OptionLabel offer={offer} prompt={ballot.prompt} />
            {chosen === position && <Check className="tick" strokeWidth={4} />}
          </button>
        ))}
      </div>
      {crew.size > 1 && !race && (
        <p role="status">{t("ballot.votes", { votes: ballot.votes, count: crew.size })}</p>
      )}
    </>
  );
}
