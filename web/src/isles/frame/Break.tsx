import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { BreakView, Me, View } from "../../api/protocol.ts";
import { useSocketState } from "../../api/socketClient.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { useCountdown } from "../../ui/useCountdown.ts";
import { CallingPicker } from "../duel/CallingPicker.tsx";
import { Emblem } from "./Emblem.tsx";
import { IsleSocket } from "./isleSocket.ts";
import { Loading } from "./Loading.tsx";
import { Panel } from "./Panel.tsx";
import { Playing } from "./Playing.tsx";
import { useSettings } from "./settings.ts";
import { clockTime } from "./time.ts";
import { type Opening, useIsle } from "./useIsle.ts";
import "./frame.css";

interface Props {
  on: BreakView;
  code: string;
  token: string;
  me: Me;
  view: View;
  receivedAt: number;
}

interface BriefingProps extends Pick<Props, "on" | "view" | "receivedAt"> {
  socket: IsleSocket;
  opening: Opening;
}

function Briefing({ on, view, receivedAt, socket, opening }: BriefingProps) {
  const { t } = useTranslation("isles");
  const seconds = useCountdown(on.timer, receivedAt, !view.paused);
  return (
    <Panel title={t(`common:isle.${on.isle}`)}>
      {on.isle !== "duel" && <Emblem isle={on.isle} />}
      <p>{t(`how.${on.isle}`)}</p>
      <label className="isle-loading">
        {t(`break.edge.${on.isle}`, { right: on.right })}
        <progress max={100} value={on.edge} />
      </label>
      {on.isle === "duel" && <CallingPicker socket={socket} />}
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

function Results({ on: { mine, results, played }, me }: Pick<Props, "on" | "me">) {
  const { t } = useTranslation("isles");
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

/** A break in a lesson, on a pupil's device. One can follow straight on another. */
export default function Break(props: Props) {
  return <OneBreak key={props.on.id} {...props} />;
}

/** The isle loads while the pupil reads its briefing. */
function OneBreak({ on, code, token, me, view, receivedAt }: Props) {
  const { t } = useTranslation("controller");
  const socket = useMemo(
    () => new IsleSocket({ type: "to-break", place: code, token, stage: false }),
    [code, token],
  );
  useSocketState(socket);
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
    if (step === "results") return <Results on={on} me={me} />;
    return step === "playing" && opened ? null : (
      <Briefing {...{ on, view, receivedAt, socket, opening }} />
    );
  };
  return (
    <main className="isle" data-isle={on.isle}>
      <h1 className="visually-hidden">{t(`common:isle.${on.isle}`)}</h1>
      {step === "playing" && opened && (
        <Playing
          {...{ opened, socket, settings, round, paused }}
          look={me.look}
          owner={token}
          finish={() => {}}
        />
      )}
      {panel()}
    </main>
  );
}
