import { Pause } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Connection, Received } from "../api/connection.ts";
import type { CrewView, Me, Move, Refused, Settings } from "../api/protocol.ts";
import { Ballot } from "./board/Ballot.tsx";
import { Ending } from "./board/Ending.tsx";
import { Figures } from "./board/Figures.tsx";
import { useNews } from "./board/news.ts";
import { Watching } from "./board/Watching.tsx";
import { Heading } from "./Heading.tsx";
import { Lobby } from "./join/Lobby.tsx";
import { Quiz } from "./quiz/Quiz.tsx";
import { SeatContext } from "./seat.ts";
import { TopBar } from "./TopBar.tsx";

const refusalShownMs = 4000;

interface Props {
  me: Me;
  crew: CrewView;
  update: Received;
  settings: Settings;
  connection: Connection;
  giveUpSeat: () => void;
  leave: () => void;
}

/** Picks the one thing that a seated pupil should be doing. */
export function Game({ me, crew, update, settings, connection, giveUpSeat, leave }: Props) {
  const { t } = useTranslation("controller");
  const { view, receivedAt } = update;
  const news = useNews(update);
  const [refusal, setRefusal] = useState<Refused>();
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(undefined), refusalShownMs);
    return () => clearTimeout(timer);
  }, [refusal]);
  const send = async (move: Move, race = false) => {
    const refused = await connection.send(move);
    if (refused && !(race && refused.cause === "too-late")) setRefusal(refused);
    return !refused;
  };

  const notMe = (
    <button type="button" className="link" onClick={giveUpSeat}>
      {t("name.notMe", { name: me.name })}
    </button>
  );
  const screen = () => {
    if (view.ending) return <Ending ending={view.ending} leave={leave} />;
    if (view.paused) {
      return (
        <div className="middle">
          <Pause className="paused" fill="currentColor" />
          <Heading>{t("paused.heading")}</Heading>
          <p>{t(`paused.${view.paused}`)}</p>
        </div>
      );
    }
    if (view.status === "lobby") {
      return (
        <>
          <Lobby />
          {notMe}
        </>
      );
    }
    if (view.quiz) return <Quiz key={view.quiz.id} quiz={view.quiz} />;
    const ballot = view.ballot?.crew === me.crew ? view.ballot : undefined;
    return (
      <>
        {ballot ? <Ballot key={ballot.id} ballot={ballot} /> : <Watching news={news} />}
        <Figures />
        {!ballot && notMe}
      </>
    );
  };
  return (
    <SeatContext value={{ view, me, crew, settings, receivedAt, send }}>
      <TopBar />
      <main className="screen">
        {screen()}
        <div role="alert" className="toast">
          {refusal && <p className="pop">{t(`refusal.${refusal.cause}`)}</p>}
        </div>
      </main>
    </SeatContext>
  );
}
