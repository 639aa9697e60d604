import type { View } from "../../api/protocol.ts";
import { isCue, type Moment, running } from "../../scene/show/moment.ts";
import { currentCue } from "../../scene/show/timeline.ts";
import { Hint } from "../../ui/Hint.tsx";
import { hintOf } from "../../ui/hints.ts";
import { useStage } from "../data/room.ts";
import { Led } from "../led/Led.tsx";
import { useStepKeys } from "../led/useStepKeys.ts";
import { BossCard, CrewCards } from "../parts/CrewCards.tsx";
import { QuizPanel } from "../quiz/QuizPanel.tsx";
import { Recap } from "../quiz/Recap.tsx";
import { ClassPanel } from "./ClassPanel.tsx";
import { Fight } from "./Fight.tsx";
import { TurnVote } from "./TurnVote.tsx";

function Banner() {
  const { t, moment, view } = useStage();
  const cue = currentCue(moment);
  if (!cue || moment.at >= cue.end) return null;
  const { type } = cue.event;
  if (type !== "round-began" && type !== "milestone-reached") return null;
  return (
    <p key={cue.start} className="banner" aria-hidden>
      {type === "round-began" ? t("round", { round: view.round }) : `×${view.multiplier}`}
    </p>
  );
}

function Hints() {
  const { code, settings, view, moment } = useStage();
  const happening = [
    ...running(moment.cues, moment.at).map(({ event }) => hintOf(event)),
    view.sprint && "sprint",
    view.poll && "vote",
    view.ballot?.prompt === "way" ? "fork" : undefined,
    view.boss && view.turn === view.boss.id ? "boss" : undefined,
  ];
  return <Hint game={`stage ${code}`} mode={settings.gameMode} happening={happening} />;
}

const isLed = ({ led, quiz }: View) => Boolean(led && (quiz ?? led.stand));

/** The board keeps clear of it. */
export function hasClassPanel({ view, faceOff }: Moment): boolean {
  const onBoard = view.status === "playing" && !view.isle && !isLed(view) && !view.recap?.length;
  return onBoard && view.pace === "together" && !faceOff;
}

export function Play() {
  const { view, moment, settings } = useStage();
  const throws = running(moment.cues, moment.at).filter((cue) => isCue(cue, "rolled"));
  useStepKeys();
  if (view.led && isLed(view)) return <Led led={view.led} />;
  if (view.recap?.length) return <Recap questions={view.recap} />;
  return (
    <>
      {view.boss && <BossCard boss={view.boss} />}
      <Banner />
      {moment.faceOff && <Fight faceOff={moment.faceOff} />}
      {hasClassPanel(moment) && <ClassPanel />}
      <div className="quay" data-dice={throws.length > 1}>
        {view.ballot && <TurnVote key={view.ballot.id} ballot={view.ballot} />}
        {!view.quiz && <CrewCards />}
      </div>
      {view.quiz && <QuizPanel key={view.quiz.id} quiz={view.quiz} />}
      {settings.explain && !view.led && <Hints />}
    </>
  );
}
