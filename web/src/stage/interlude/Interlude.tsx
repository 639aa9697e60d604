import { Suspense, useMemo } from "react";
import type { BreakView } from "../../api/protocol.ts";
import { useSocketState } from "../../api/socketClient.ts";
import { TownPicture } from "../../isles/flood/TownPicture.tsx";
import { Emblem as IsleEmblem } from "../../isles/frame/Emblem.tsx";
import { IsleSocket } from "../../isles/frame/isleSocket.ts";
import { lazyIsle } from "../../isles/lazy.ts";
import type { RaceGhost } from "../../isles/wire.ts";
import { useStage, variables } from "../data/room.ts";
import { Clock } from "../parts/Clock.tsx";
import { Portrait } from "../parts/Portrait.tsx";
import "./interlude.css";

const GhostRace = lazyIsle(() => import("../../isles/trials/GhostRace.tsx"));

const futureColours = {
  underwater: "sea",
  nature: "grass",
  industrial: "orange",
  floating: "lilac",
};

function Futures({ on: { futures, played } }: { on: BreakView }) {
  const { t } = useStage();
  return (
    <>
      <h2>{t("break.futures")}</h2>
      <ul className="futures">
        {futures.map(({ future, towns }) => (
          <li
            key={future}
            style={variables({
              share: towns / Math.max(1, played),
              tint: `var(--${futureColours[future]})`,
            })}
          >
            {t(`common:future.${future}`)} <span className="meter" /> <b>{towns}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Only the best crews are named, since the stage never shows who is last. */
function Best({ on: { results } }: { on: BreakView }) {
  const { t, view, nameOf } = useStage();
  const best = view.crews.filter(
    ({ piece, size }) => size > 0 && results[piece.id] === Math.max(...results),
  );
  return (
    <>
      <h2>{t("break.best")}</h2>
      <ul className="best-crews">
        {best.map(({ piece }) => (
          <li key={piece.id}>
            <Portrait piece={piece.id} size="7em" mood="cheering" /> <b>{nameOf(piece.id)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function Show({ on, ghosts }: { on: BreakView; ghosts: RaceGhost[] }) {
  const { t, view } = useStage();
  const clock = !view.paused && <Clock key={on.step} timer={on.timer} />;
  if (on.isle === "trials" && on.step !== "briefing" && ghosts.length > 0) {
    return (
      <section className="interlude ghosts">
        <Suspense>
          <GhostRace seed={on.seed} ghosts={ghosts} />
        </Suspense>
        {clock}
      </section>
    );
  }
  const Results = on.isle === "flood" ? Futures : Best;
  return (
    <section className="interlude">
      <div className="panel">
        <IsleEmblem isle={on.isle} />
        <div>
          {on.step === "results" && on.played > 0 ? (
            <Results on={on} />
          ) : (
            <>
              <h2>{t(`common:isle.${on.isle}`)}</h2>
              <p>{t(`isles:how.${on.isle}`)}</p>
              <p>{on.played > 0 ? t("break.played", { played: on.played }) : t("break.edge")}</p>
              {clock}
            </>
          )}
        </div>
      </div>
    </section>
  );
}

/** A break on the stage, and afterwards the town that the teacher has picked. */
export default function Interlude({ token }: { token: string }) {
  const { t, code, view } = useStage();
  const socket = useMemo(
    () => new IsleSocket({ type: "to-break", place: code, token, stage: true }),
    [code, token],
  );
  const { gallery } = useSocketState(socket);
  const town = view.paused && gallery?.town;
  if (!town) return view.isle && <Show on={view.isle} ghosts={gallery?.ghosts ?? []} />;
  return (
    <section className="interlude town">
      <div className="panel">
        <TownPicture town={town} />
        <h2>{t("break.town", { future: t(`common:future.${town.future}`) })}</h2>
      </div>
    </section>
  );
}
