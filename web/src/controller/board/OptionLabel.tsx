import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Flag,
  Footprints,
  HeartPlus,
  type LucideIcon,
  Shield,
  Swords,
  Wind,
} from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { OptionView, Prompt, TileType } from "../../api/protocol.ts";
import { darkTiles, tileColours } from "../../ui/crews.ts";
import { buffIcons, tileIcons } from "../../ui/icons.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { useSeat } from "../seat.ts";
import { Die } from "./Die.tsx";

const arrows = { north: ArrowUp, east: ArrowRight, south: ArrowDown, west: ArrowLeft };

export function tileStyle(tile: TileType): CSSProperties {
  const color = darkTiles.includes(tile) ? "var(--white)" : undefined;
  return { background: `var(--${tileColours[tile]})`, color };
}

function Label(props: { Icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <>
      <props.Icon className="emblem" strokeWidth={2.5} />
      <span className="words">
        <b>{props.title}</b> {props.children}
      </span>
    </>
  );
}

function Ahead({ tiles }: { tiles: TileType[] }) {
  const { t } = useTranslation();
  if (tiles.length === 0) return null;
  return (
    <span
      className="ahead"
      role="img"
      aria-label={tiles.map((tile) => t(`tile.${tile}`)).join(", ")}
    >
      {[...tiles.entries()].map(([step, tile]) => {
        const Icon = tileIcons[tile];
        return <Icon key={step} style={tileStyle(tile)} />;
      })}
    </span>
  );
}

/** What an option is, and what a pupil needs to know to weigh it. */
export function OptionLabel({ offer, prompt }: { offer: OptionView; prompt: Prompt }) {
  const { t } = useTranslation("controller");
  const { view, crew, settings } = useSeat();
  const nameOf = usePieceName(view.boss?.id);
  const { option, ahead, stepsHome } = offer;
  const { bonuses } = crew.piece;
  switch (option.type) {
    case "roll":
      return (
        <>
          <Die face={5} />
          <b>{t(prompt === "attack" ? "option.attack" : "option.roll")}</b>
        </>
      );
    case "go": {
      const last = ahead.length === view.stepsLeft && ahead[ahead.length - 1];
      return (
        <Label Icon={arrows[option.direction]} title={t(`common:direction.${option.direction}`)}>
          <Ahead tiles={ahead} />
          {last && <span>{t("option.lands", { tile: t(`common:tile.${last}`) })} </span>}
          {stepsHome !== undefined && <span>{t("option.stepsHome", { count: stepsHome })}</span>}
        </Label>
      );
    }
    case "walk-on":
      return (
        <Label Icon={Footprints} title={t("option.walkOn", { count: view.stepsLeft })}>
          <Ahead tiles={ahead} />
          {t("option.stepsLeft", { count: view.stepsLeft })}
        </Label>
      );
    case "stop-home":
      return (
        <Label Icon={Flag} title={t("option.stopHome")}>
          {t("option.homeHint", { count: crew.nextCost ?? 0, context: settings.gameMode })}
        </Label>
      );
    case "fight":
    case "heal": {
      const target = view.crews[option.target]?.piece ?? view.boss;
      const title = t(`option.${option.type}`, { who: nameOf(option.target) });
      return (
        <Label Icon={option.type === "fight" ? Swords : HeartPlus} title={title}>
          {t("option.health", { health: target?.health, most: target?.maxHealth })}
        </Label>
      );
    }
    case "brace": {
      const defending = option.stance === "defend";
      const bonus = defending ? bonuses.defence : bonuses.evade;
      return (
        <Label Icon={defending ? Shield : Wind} title={t(`option.${option.stance}`)}>
          <span>{t(`option.${option.stance}Hint`, { attack: view.exchange?.attack })} </span>
          {bonus > 0 && <span>{t("option.bonus", { bonus })}</span>}
        </Label>
      );
    }
    case "upgrade":
      return (
        <Label Icon={buffIcons[option.stat]} title={t(`option.upgrade.${option.stat}`)}>
          {t(`option.upgradeHint.${option.stat}`)}
        </Label>
      );
  }
}
