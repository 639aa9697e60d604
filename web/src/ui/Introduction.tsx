import {
  ArrowRight,
  Check,
  ChevronsUp,
  Dices,
  House,
  type LucideIcon,
  Star,
  Swords,
  Trophy,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Settings, Timer, View } from "../api/protocol.ts";
import { Avatar } from "./Avatar.tsx";
import { CrewBadge } from "./CrewBadge.tsx";
import { tokenLook } from "./crews.ts";
import { buffIcons, tileIcons } from "./icons.ts";
import { ChestPicture } from "./Power.tsx";
import type { Colour } from "./palette.ts";
import { type Slide, slideAt, slides } from "./slides.ts";
import { useCountdown } from "./useCountdown.ts";
import "./introduction.css";

function Disc({ icon: Icon, colour }: { icon: LucideIcon; colour: Colour }) {
  return <Icon className="disc" style={{ background: `var(--${colour})` }} />;
}

function pictureOf(slide: Slide, { crews, boss, me, pace }: View): ReactNode {
  const leadsTo = <ArrowRight className="mirrored" />;
  const prize = <Disc icon={boss ? ChevronsUp : Trophy} colour="orange" />;
  const shown = me ? crews.slice(me.crew, me.crew + 1) : crews;
  return {
    crews: shown.map((crew) => (
      <span key={crew.piece.id}>
        <Avatar look={tokenLook(crew)} size="1.1em" />
        <CrewBadge crew={crew.piece.id} size="0.55em" />
      </span>
    )),
    answer: (
      <>
        <Disc icon={Check} colour="grass" />
        {leadsTo}
        <Disc icon={Star} colour="sun" />
        {pace === "together" ? (
          <ChestPicture size="1em" open />
        ) : (
          <Disc icon={buffIcons.attack} colour="lilac" />
        )}
      </>
    ),
    move: (
      <>
        <Disc icon={Dices} colour="white" />
        {leadsTo}
        <Disc icon={tileIcons.gain} colour="sun" />
        <Disc icon={tileIcons.trap} colour="coral" />
      </>
    ),
    home: (
      <>
        <Disc icon={Star} colour="sun" />
        <Disc icon={House} colour="sea" />
        {leadsTo}
        {prize}
      </>
    ),
    goal: boss ? <Disc icon={Swords} colour="lilac" /> : prize,
  }[slide];
}

interface Props {
  timer: Timer;
  receivedAt: number;
  view: View;
  settings: Settings;
}

/** Five slides that tell the game, in step on the stage and on every controller. */
export function Introduction({ timer, receivedAt, view, settings }: Props) {
  const { t } = useTranslation();
  useCountdown(timer, receivedAt);
  const slide = slideAt(timer, performance.now() - receivedAt);
  const context = view.boss ? "coop" : view.pace;
  const about = slide === "goal" && settings.gameMode === "team" ? `team_${view.pace}` : context;
  return (
    <section className="introduction" aria-label={t("intro.label")}>
      <div
        key={slide}
        className="slide-picture"
        data-crowded={slide === "crews" && view.crews.length > 4}
        aria-hidden
      >
        {pictureOf(slide, view)}
      </div>
      <div aria-live="polite" aria-atomic>
        <h2>{t(`intro.${slide}.title`, { context })}</h2>
        <p>{t(`intro.${slide}.text`, { context: slide === "answer" ? view.pace : about })}</p>
      </div>
      <div className="slide-dots" aria-hidden>
        {slides.map((each) => (
          <i key={each} data-current={each === slide} />
        ))}
      </div>
    </section>
  );
}
