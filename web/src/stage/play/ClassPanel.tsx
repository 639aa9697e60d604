import { Star, Trophy } from "lucide-react";
import { PowerPicture } from "../../ui/Power.tsx";
import { totalOf } from "../../ui/progress.ts";
import { trophyWorth } from "../data/placings.ts";
import { tint, useStage } from "../data/room.ts";
import { Clock, useTimeUp } from "../parts/Clock.tsx";
import { Count, Figure } from "../parts/Figure.tsx";

export function TrophyWorth() {
  const { t, view, settings } = useStage();
  const worth = trophyWorth(view);
  if (worth === 0) return null;
  return (
    <p className="trophy-worth">
      <span dir="ltr">
        <Figure name="trophies" icon={Trophy} label={t("together.trophy")}>
          =
        </Figure>
        <Figure name="points" icon={Star} label={t("podium.points")}>
          {worth}
        </Figure>
      </span>
      {t(settings.minutes > 0 ? "together.atBell" : "together.atEnd")}
    </p>
  );
}

/** Who has just played a card. */
function Plays() {
  const { t, view, crewName } = useStage();
  // The boss's card stands above this panel.
  const room = view.boss ? 1 : 3;
  return (
    <ul className="plays">
      {view.landings?.slice(-room).map(({ id, card, name }) => (
        <li
          key={id}
          style={tint(card.piece, view)}
          aria-label={`${name ?? crewName(card.piece)}: ${t(`common:power.${card.power}`)}`}
        >
          <PowerPicture power={card.power} size="1.4em" />
          <bdi>{name ?? crewName(card.piece)}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** Beside the board at the together pace: the time left, and what the class has done. */
export function ClassPanel() {
  const { t, view } = useStage();
  const { sprint, poll } = view;
  const timer = (sprint ?? poll)?.timer;
  const asking = useTimeUp(sprint?.timer) ? "quiz.lastAnswers" : "together.sprint";
  const { answers: votes, expected: voters } = totalOf(poll?.crews ?? []);
  return (
    <section className="class-panel panel" aria-label={t("together.label")}>
      {(sprint || poll) && <h2>{t(sprint ? asking : "together.poll")}</h2>}
      {timer && <Clock timer={timer} />}
      {poll && voters > 0 ? (
        <p className="class-total">
          <Count value={votes} /> {t("together.voted", { count: voters })}
        </p>
      ) : (
        <p className="class-total">
          <Count value={view.answers} /> {t("together.answers", { count: view.answers })}
        </p>
      )}
      <Plays />
      <TrophyWorth />
    </section>
  );
}
