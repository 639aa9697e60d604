import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { BreakView } from "../../api/protocol.ts";
import { useSeat } from "../../controller/seat.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { useCountdown } from "../../ui/useCountdown.ts";
import { CallingPicker } from "../duel/CallingPicker.tsx";
import { Emblem } from "./Emblem.tsx";
import { Loading } from "./Loading.tsx";
import { Link, useLink } from "./link.ts";
import { Panel } from "./Panel.tsx";
import { Playing } from "./Playing.tsx";
import { useSettings } from "./settings.ts";
import { clockTime } from "./time.ts";
import { type Opening, useIsle } from "./useIsle.ts";
import "./frame.css";

function Briefing({ on, link, opening }: { on: BreakView; link: Link; opening: Opening }) {
  const { t } = useTranslation("isles");
  const { receivedAt, view } = useSeat();
  const seconds = useCountdown(on.timer, receivedAt, !view.paused);
  return (
    <Panel title={t(`common:isle.${on.isle}`)}>
      {on.isle !== "duel" && <Emblem isle={on.isle} />}
      <p>{t(`how.${on.isle}`)}</p>
      <label className="isle-loading">
        {t(`break.edge.${on.isle}`, { right: on.right })}
        <progress max={100} value={on.edge} />
      </label>
      {on.isle === "duel" && <CallingPicker link={link} />}
      {!opening.opened && <Loading opening={opening} />}
      {on.step === "briefing" && (
        <p className="note" role="timer">
          {t("break.starts", { seconds })}
        </p>
      )}
      <p className="hint">{t("break.free")}</p>
    </Panel>
  );
}

function Results({ on: { mine, results, played } }: { on: BreakView }) {
  const { t } = useTranslation("isles");
  const { me } = useSeat();
  return (
    <Panel title={t("break.over")}>
      <p className="row">
        <Avatar look={me.look} size="6em" mood="cheering" />
      </p>
      <p>{mine ? t("break.mine", { percent: mine.percent }) : t("break.none")}</p>
      {mine?.future && <p>{t("break.town", { future: t(`common:future.${mine.future}`) })}</p>}
      {mine?.ms !== undefined && <p>{t("break.time", { time: clockTime(mine.ms) })}</p>}
      {played > 0 && <p className="note good">{t("break.crew", { percent: results[me.crew] })}</p>}
    </Panel>
  );
}

interface Props {
  on: BreakView;
  code: string;
  token: string;
}

/** A break in a lesson, on a pupil's device. One can follow straight on another. */
export default function Break(props: Props) {
  return <OneBreak key={props.on.id} {...props} />;
}

/** The isle loads while the pupil reads its briefing. */
function OneBreak({ on, code, token }: Props) {
  const { t } = useTranslation("controller");
  const { me, view, receivedAt } = useSeat();
  const link = useMemo(
    () => new Link({ type: "to-break", place: code, token, stage: false }),
    [code, token],
  );
  useLink(link);
  const opening = useIsle(on.isle, on.seed);
  const { opened } = opening;
  const [settings] = useSettings();
  const { id, seed, edge, step, timer, mine } = on;
  const endsAt = receivedAt + timer.remainingMs;
  const round = { id, seed, edge, endsAt, scored: Boolean(mine), bestMs: mine?.ms };
  const paused = Boolean(view.paused);
  const panel = () => {
    if (paused) {
      return (
        <Panel title={t("paused.heading")}>
          <p>{t(`paused.${view.paused}`)}</p>
        </Panel>
      );
    }
    if (step === "results") return <Results on={on} />;
    return step === "playing" && opened ? null : <Briefing {...{ on, link, opening }} />;
  };
  return (
    <main className="isle" data-isle={on.isle}>
      <h1 className="visually-hidden">{t(`common:isle.${on.isle}`)}</h1>
      {step === "playing" && opened && (
        <Playing
          {...{ opened, link, settings, round, paused }}
          look={me.look}
          owner={token}
          finish={() => {}}
        />
      )}
      {panel()}
    </main>
  );
}
