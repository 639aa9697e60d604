import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Dices,
  Flag,
  Footprints,
  HeartPlus,
  type LucideIcon,
  Swords,
} from "lucide-react";
import type { BallotView, Option, OptionView } from "../../api/protocol.ts";
import { buffIcons } from "../../ui/icons.ts";
import { useOrders } from "../data/orders.ts";
import { tint, useStage } from "../data/room.ts";
import type { Voice } from "../data/voice.ts";
import { Clock } from "../parts/Clock.tsx";
import { useReadyFocus } from "../parts/useReadyFocus.ts";

const arrows = { north: ArrowUp, east: ArrowRight, south: ArrowDown, west: ArrowLeft };

function describe(option: Option, { t, nameOf }: Voice): [LucideIcon, string] {
  switch (option.type) {
    case "roll":
      return [Dices, t("option.roll")];
    case "go":
      return [arrows[option.direction], t(`common:direction.${option.direction}`)];
    case "walk-on":
      return [Footprints, t("option.walk-on")];
    case "stop-home":
      return [Flag, t("option.stop-home")];
    case "fight":
      return [Swords, t("option.fight", { who: nameOf(option.target) })];
    case "heal":
      return [HeartPlus, t("option.heal", { who: nameOf(option.target) })];
    case "brace":
      return [
        buffIcons[option.stance === "defend" ? "defence" : "evade"],
        t(`fight.${option.stance}`),
      ];
    case "upgrade":
      return [buffIcons[option.stat], t(`option.${option.stat}`)];
  }
}

function Choice({ option, stepsHome, onPick }: OptionView & { onPick?: () => void }) {
  const stage = useStage();
  const [Icon, label] = describe(option, stage);
  const face = (
    <>
      <Icon aria-hidden />
      {label}
      {stepsHome !== undefined && <small>{stage.t("option.home", { count: stepsHome })}</small>}
    </>
  );
  return (
    <li>
      {onPick ? (
        <button type="button" onClick={onPick}>
          {face}
        </button>
      ) : (
        <span>{face}</span>
      )}
    </li>
  );
}

/** What a crew is choosing between: on its devices or, in one-screen play, here. */
export function TurnVote({ ballot }: { ballot: BallotView }) {
  const { t, view, acting } = useStage();
  const { actFor } = useOrders();
  const list = useReadyFocus();
  const vote = (option: number) => actFor(ballot.crew, { type: "vote", ballot: ballot.id, option });
  const midMove = ballot.prompt === "way" || ballot.prompt === "stop";
  const voters = view.crews[ballot.crew]?.size ?? 0;
  return (
    <div className="ballot panel" style={tint(ballot.crew, view)}>
      {voters > 0 && <Clock timer={ballot.timer} />}
      {midMove && <p>{t("option.steps", { count: view.stepsLeft })}</p>}
      <ul ref={list}>
        {ballot.options.map((each, index) => (
          <Choice
            key={JSON.stringify(each.option)}
            {...each}
            onPick={acting && voters > 0 ? () => vote(index) : undefined}
          />
        ))}
      </ul>
      {voters > 1 && ballot.options.length > 1 && (
        <p>{t("option.votes", { votes: ballot.votes, count: voters })}</p>
      )}
    </div>
  );
}
