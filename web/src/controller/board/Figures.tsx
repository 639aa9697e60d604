import { ChevronsUp, Flame, Heart, Sparkles, Star, Target, Trophy } from "lucide-react";
import { useTranslation } from "react-i18next";
import { buffIcons } from "../../ui/icons.ts";
import { moodLine } from "../../ui/mood.ts";
import { helpsOf, PowerPicture } from "../../ui/Power.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { useSeat } from "../seat.ts";

/** How the pupil's own crew stands. */
export function Figures() {
  const { t } = useTranslation("controller");
  const { me, crew, settings, view } = useSeat();
  const { health, maxHealth, buffs } = crew.piece;
  const nameOf = usePieceName(view.boss?.id);
  const context = settings.gameMode;
  const figures = [
    { name: "health", Icon: Heart, colour: "coral", value: `${health}/${maxHealth}` },
    { name: "points", Icon: Star, colour: "sun", value: crew.points },
    {
      name: "trophies",
      Icon: context === "coop" ? ChevronsUp : Trophy,
      colour: "orange",
      value: crew.trophies,
    },
  ];
  const short = crew.nextCost === undefined ? undefined : crew.nextCost - crew.points;
  return (
    <section className="card figures" aria-label={t("figures.label")}>
      {health === 0 && (
        <p className="note" role="status">
          {t("figures.knockedOut", { count: crew.turnsToMiss })}
        </p>
      )}
      <dl>
        {figures.map(({ name, Icon, colour, value }) => (
          <div key={name}>
            <dt>{t(`figures.${name}`, { context })}</dt>
            <dd key={value} className="pop">
              <Icon fill={`var(--${colour})`} />
              {value}
            </dd>
          </div>
        ))}
      </dl>
      {short !== undefined && (
        <p className="hint">
          {t(short > 0 ? "figures.short" : "figures.goHome", { count: short, context })}
        </p>
      )}
      <ul className="chips">
        {view.boss && (
          <li className="chip boss">
            {t("figures.boss", { health: view.boss.health, most: view.boss.maxHealth })}
          </li>
        )}
        {me.crewResult !== undefined && (
          <li className="chip">
            <Target />
            {t("figures.result", { result: me.crewResult })}
          </li>
        )}
        {crew.stakesRaised && (
          <li className="chip">
            <Sparkles />
            {t("figures.raised")}
          </li>
        )}
        {crew.streak > 1 && (
          <li className="chip">
            <Flame />
            {t("figures.streak", { count: crew.streak })}
          </li>
        )}
        {helpsOf(crew.piece).map(([power, count]) => (
          <li key={power} className="chip">
            <PowerPicture power={power} size="1.4em" />
            {`${t(`common:power.${power}`)} ×${count}`}
          </li>
        ))}
        {[...buffs.entries()].map(([index, { kind, amount, rounds, untilFight }]) => {
          const Icon = buffIcons[kind];
          return (
            <li key={index} className="chip">
              <Icon />
              {t(`common:buff.${kind}`, { amount })}
              {rounds !== undefined && <small>{t("figures.rounds", { count: rounds })}</small>}
              {untilFight && <small>{t("figures.untilFight")}</small>}
            </li>
          );
        })}
      </ul>
      {view.intent && <p>{moodLine(view.intent, nameOf)}</p>}
    </section>
  );
}
