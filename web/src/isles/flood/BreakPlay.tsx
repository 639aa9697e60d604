import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Town } from "../../api/protocol.ts";
import { keepInTab, keptInTab } from "../../api/tab.ts";
import type { IsleProps, Round } from "../frame/isle.ts";
import { Panel } from "../frame/Panel.tsx";
import type { Loaded } from "./load.ts";
import { Outcome } from "./Outcome.tsx";
import { Shaping } from "./shaping/Shaping.tsx";
import { type Progress, Tide } from "./shaping/tide.ts";
import type { FloodMap } from "./types.ts";

// The town must cross poor Wi-Fi and be played again before the server stops listening.
const handInMs = 3000;

/** The shaping phase alone. A refreshed page takes up its play where it left off. */
export function BreakPlay(props: IsleProps<Loaded> & { round: Round }) {
  const { t } = useTranslation("flood");
  const { loaded, socket, round, owner, paused } = props;
  const keeper = `${owner} ${round.id} ${round.seed}`;
  const [tide] = useState(() => {
    const kept = keptInTab<Progress>("flood", keeper);
    if (round.scored && !kept) return undefined;
    const setup = { tuning: loaded.tuning, map: loaded.maps[0] as FloodMap, edge: round.edge };
    return new Tide(loaded.engine, setup, kept, (now) => keepInTab("flood", keeper, now));
  });
  if (tide) tide.deadline = round.endsAt - handInMs;

  const [town, setTown] = useState<Town>();
  const [refused, setRefused] = useState(false);
  const dabs = town && !round.scored && tide?.dabs.length ? tide.dabs : undefined;
  // A town that met a pause on its way is sent again afterwards.
  useEffect(() => {
    if (!dabs || paused) return;
    void socket.run({ type: "hand-in-town", dabs }).then(({ refusal }) => setRefused(!!refusal));
  }, [dabs, socket, paused]);

  // When the teacher cuts the break short, the town meets the whole tide as it stands.
  useEffect(
    () =>
      socket.hear(({ type }) => {
        if (type !== "last-call" || !tide?.dabs.length || round.scored) return;
        void socket.run({ type: "hand-in-town", dabs: tide.dabs });
      }),
    [socket, tide, round.scored],
  );

  const unscored = () => (dabs ? (refused ? "refused" : "sending") : "nothing");
  const status = (
    <p className={round.scored ? "note good" : "note"} role="status">
      {t(`handIn.${round.scored ? "done" : unscored()}`)}
    </p>
  );
  if (!tide) return <Panel title={t("common:isle.flood")}>{status}</Panel>;
  return (
    <>
      <Shaping {...props} tide={tide} onEnd={setTown} />
      {town && <Outcome town={town}>{status}</Outcome>}
    </>
  );
}
