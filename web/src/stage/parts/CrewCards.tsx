import {
  Check,
  ChevronsUp,
  CircleHelp,
  Flame,
  Heart,
  House,
  Sparkles,
  Star,
  Sun,
  Trophy,
  Waves,
} from "lucide-react";
import type { ReactNode } from "react";
import type { BuffKind, CrewView, PieceId, PieceView, Progress } from "../../api/protocol.ts";
import { buffIcons } from "../../ui/icons.ts";
import { moodLine } from "../../ui/mood.ts";
import { helpsOf, PowerPicture } from "../../ui/Power.tsx";
import { tint, useStage, variables } from "../data/room.ts";
import { useTimeUp } from "./Clock.tsx";
import { Count, Figure } from "./Figure.tsx";
import { Emblem, Portrait } from "./Portrait.tsx";

/** Buffs of a kind add up, so each kind shows once, as the bonus that it comes to. */
function Buffs({ piece }: { piece: PieceView }) {
  const { t } = useStage();
  const { attack, defence, evade, dice, pointsFactor } = piece.bonuses;

  const amounts: [BuffKind, number, string][] = [
    ["attack", attack, "+"],
    ["defence", defence, "+"],
    ["evade", evade, "+"],
    ["extra-die", dice, "+"],
    [
      pointsFactor > 2 ? "triple-points" : "double-points",
      pointsFactor > 1 ? pointsFactor : 0,
      "×",
    ],
  ];
  return amounts
    .filter(([, amount]) => amount > 0)
    .map(([kind, amount, sign]) => (
      <Figure
        key={kind}
        name="buff"
        icon={buffIcons[kind]}
        label={t(`common:buff.${kind}`, { amount })}
      >
        {sign + amount}
      </Figure>
    ));
}

export function TeamTag({ crew }: { crew: CrewView }) {
  const { t, settings } = useStage();
  if (settings.gameMode !== "team") return null;
  const Icon = crew.team === 0 ? Sun : Waves;
  return (
    <span className="figure team-tag" data-team={crew.team}>
      <Icon aria-hidden /> {t(`common:team.${crew.team}`)}
    </span>
  );
}

export function CrewHeading({ piece, children }: { piece: PieceId; children?: ReactNode }) {
  const { crewName } = useStage();
  return (
    <div className="crew-heading">
      <Emblem piece={piece} />
      <h2>{crewName(piece)}</h2>
      {children}
    </div>
  );
}

export function Trophies({ crew }: { crew: CrewView }) {
  const { t, settings } = useStage();
  const levels = settings.gameMode === "coop";
  return (
    <Figure
      name="trophies"
      icon={levels ? ChevronsUp : Trophy}
      label={t(levels ? "crew.level" : "crew.trophies")}
    >
      <Count value={crew.trophies} />
    </Figure>
  );
}

/** Who plays a crew: its one pupil, how many pupils, or a bot. */
export function Players({ crew }: { crew: CrewView }) {
  const { t, settings } = useStage();
  if (settings.oneScreen) return null;
  const many = crew.size === 0 ? t("common:bot") : t("crew.size", { count: crew.size });
  return <bdi dir="auto">{crew.pupil ?? many}</bdi>;
}

/** How many of a crew's scored answers, or its votes, are in. */
function CrewProgress({ progress }: { progress: Progress }) {
  const { t, view } = useStage();
  const { expected } = progress;
  const answers = useTimeUp(view.sprint?.timer) ? expected : progress.answers;
  return (
    <>
      <span
        className="meter"
        role="img"
        aria-label={t(view.poll ? "option.votes" : "crew.answersIn", {
          votes: answers,
          count: expected,
        })}
        style={variables({ share: Math.min(1, answers / expected) })}
      />
      {answers >= expected ? (
        <Check aria-hidden />
      ) : (
        <span aria-hidden>{t("quiz.progress", { answers, expected })}</span>
      )}
    </>
  );
}

/** The points that the next trophy needs or, once the crew has them, a sign to go home. */
function Goal({ crew: { points, nextCost } }: { crew: CrewView }) {
  const { t, view } = useStage();
  if (nextCost === undefined) return null;
  // At the together pace the figures are too long for a card, and each phone says what is lacking.
  if (points < nextCost) return view.pace === "turns" && `/${nextCost}`;
  return <House className="go-home" role="img" aria-label={t("crew.goHome")} />;
}

function CrewCard({ crew }: { crew: CrewView }) {
  const { t, view } = useStage();
  const { id, health, maxHealth } = crew.piece;
  const active = (view.ballot?.crew ?? view.turn) === id;
  const progress = (view.sprint ?? view.poll)?.crews.find((each) => each.crew === id);
  return (
    <li className="berth" style={tint(id, view)} data-piece={id} data-active={active}>
      <div className="crew-extras">
        <TeamTag crew={crew} />
        <Buffs piece={crew.piece} />
        {helpsOf(crew.piece).map(([power, count]) => (
          <span
            key={power}
            className="figure"
            role="img"
            aria-label={`${t(`common:power.${power}`)} ×${count}`}
          >
            <PowerPicture power={power} size="1.1em" />
            {count}
          </span>
        ))}
        {progress?.right ? (
          <Figure name="right" icon={Check} label={t("together.right")}>
            <Count value={progress.right} />
          </Figure>
        ) : null}
        {crew.stakesRaised && (
          <span className="figure" data-figure="stakes">
            <CircleHelp aria-hidden /> {t("crew.stakes")}
          </span>
        )}
      </div>
      <div className="crew panel" data-out={health === 0}>
        <CrewHeading piece={id}>
          <Trophies crew={crew} />
        </CrewHeading>
        <p className="crew-row">
          <Portrait piece={id} size="1.5em" />
          {progress && progress.expected > 0 ? (
            <CrewProgress progress={progress} />
          ) : (
            <Players crew={crew} />
          )}
          {crew.streak > 1 && !progress && (
            <Figure name="streak" icon={Flame} label={t("crew.streak")}>
              {crew.streak}
            </Figure>
          )}
        </p>
        <p className="crew-row">
          {health === 0 ? (
            <Figure name="dizzy" icon={Sparkles} label={t("crew.health")}>
              {t("crew.knockedOut")}
            </Figure>
          ) : (
            <Figure name="health" icon={Heart} label={t("crew.health")}>
              <Count value={health} />/{maxHealth}
            </Figure>
          )}
          <Figure name="points" icon={Star} label={t("crew.points")}>
            <Count value={crew.points} />
            <Goal crew={crew} />
          </Figure>
        </p>
      </div>
    </li>
  );
}

export function BossCard({ boss }: { boss: PieceView }) {
  const { t, view, nameOf } = useStage();
  return (
    <section className="boss panel" data-piece={boss.id}>
      <Portrait piece={boss.id} size="3em" />
      <div>
        <div className="crew-row">
          <h2>{t("common:boss")}</h2>
          <Figure name="health" icon={Heart} label={t("crew.health")}>
            <Count value={boss.health} />/{boss.maxHealth}
          </Figure>
        </div>
        <div className="meter" style={variables({ share: boss.health / boss.maxHealth })} />
      </div>
      <p className="boss-mood" aria-live="polite">
        {view.intent && moodLine(view.intent, nameOf)}
      </p>
      <div className="crew-extras">
        <Buffs piece={boss} />
      </div>
    </section>
  );
}

export function CrewCards() {
  const { t, view } = useStage();
  return (
    <ul className="crews" aria-label={t("crews")}>
      {view.crews.map((crew) => (
        <CrewCard key={crew.piece.id} crew={crew} />
      ))}
    </ul>
  );
}
