import { Pause } from "lucide-react";
import { Suspense, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CrewView, Me, Move, Refused, Welcome } from "../api/protocol.ts";
import type { Received, RoomSocket } from "../api/roomSocket.ts";
import { lazyIsle } from "../isles/lazy.ts";
import { Heading } from "../ui/Heading.tsx";
import { Introduction } from "../ui/Introduction.tsx";
import { typingLanguage } from "../ui/language.ts";
import { prepare } from "../ui/Prose.tsx";
import { Ending } from "./board/Ending.tsx";
import { Figures } from "./board/Figures.tsx";
import { useNews } from "./board/news.ts";
import { TurnVote } from "./board/TurnVote.tsx";
import { Watching } from "./board/Watching.tsx";
import { Lobby } from "./join/Lobby.tsx";
import { Pastimes } from "./Pastimes.tsx";
import { hasCrossed } from "./pocket/crossing.ts";
import { PocketView } from "./pocket/PocketView.tsx";
import { Quiz } from "./quiz/Quiz.tsx";
import { isChoice, myOffer } from "./routes/offer.ts";
import { RouteVote } from "./routes/RouteVote.tsx";
import { askingOf, type Seat, SeatContext } from "./seat.ts";
import { Shop } from "./shop/Shop.tsx";
import { Sprint } from "./sprint/Sprint.tsx";
import { useDesk } from "./sprint/useDesk.ts";
import { TopBar } from "./TopBar.tsx";
import { chimeOf, useChimes } from "./useChimes.ts";

const Break = lazyIsle(() => import("../isles/frame/Break.tsx"));

const refusalShownMs = 4000;

interface Props {
  me: Me;
  crew: CrewView;
  update: Received;
  welcome: Welcome;
  socket: RoomSocket;
  token: string;
  giveUpSeat: () => void;
  leave: () => void;
}

/** Picks the one thing that a seated pupil should be doing. */
export function Game({ me, crew, update, welcome, socket, token, giveUpSeat, leave }: Props) {
  const { t } = useTranslation("controller");
  const { view, receivedAt } = update;
  const { settings, shop } = welcome;
  const news = useNews(update);
  const [refusal, setRefusal] = useState<Refused>();
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(undefined), refusalShownMs);
    return () => clearTimeout(timer);
  }, [refusal]);
  const [unread, setUnread] = useState<Seat["unread"]>();
  const send = async (move: Move, race = false) => {
    const isTyped = "typed" in move && move.typed !== "";
    const refused = await socket.send(isTyped ? { ...move, language: typingLanguage() } : move);
    if (isTyped && refused?.cause === "not-a-number") {
      setUnread({ asking: askingOf(move), typed: move.typed });
    } else if (refused && !(race && refused.cause === "too-late")) setRefusal(refused);
    return !refused;
  };
  useEffect(() => {
    for (const { question } of view.sprint?.hand ?? []) prepare(question);
    view.quiz?.questions.forEach(prepare);
  }, [view]);
  const cards = useDesk(socket, token, send);
  const ballot = view.ballot?.crew === me.crew ? view.ballot : undefined;
  const offer = myOffer(view);
  const [shopping, setShopping] = useState(false);
  // The shop shuts for anything that needs the pupil, and does not open again by itself.
  const needed = cards.showing || view.quiz || ballot || (offer && isChoice(offer));
  if (shopping && (needed || view.isle)) setShopping(false);

  const [viewing, setViewing] = useState(hasCrossed);
  const sound = useChimes(token, chimeOf(view, cards.showing));
  const busy = Boolean(needed || shopping || view.introduction || view.paused || view.ending);

  const pastimes = (
    <Pastimes
      openShop={() => setShopping(true)}
      openBoard={viewing ? undefined : () => setViewing(true)}
      sound={sound}
      giveUpSeat={giveUpSeat}
    />
  );
  const screen = () => {
    if (view.ending)
      return <Ending ending={view.ending} practice={welcome.practice} leave={leave} />;
    if (view.paused) {
      return (
        <div className="middle">
          <Pause className="paused" fill="currentColor" />
          <Heading>{t("paused.heading")}</Heading>
          <p>{t(`paused.${view.paused}`)}</p>
        </div>
      );
    }
    if (view.introduction) {
      return (
        <>
          <Heading key="introduction">{t("common:intro.label")}</Heading>
          <Introduction timer={view.introduction} {...{ receivedAt, view, settings }} />
        </>
      );
    }
    if (shopping) return <Shop close={() => setShopping(false)} />;
    if (view.status === "lobby") {
      return (
        <>
          <Lobby />
          {pastimes}
        </>
      );
    }
    if (view.quiz) return <Quiz key={view.quiz.id} quiz={view.quiz} />;
    if (cards.showing || view.sprint) return <Sprint cards={cards} idle={pastimes} />;
    if (view.poll && offer) {
      return (
        <>
          <RouteVote key={view.poll.id} poll={view.poll} offer={offer} />
          {offer.routes.length === 1 && <Figures />}
        </>
      );
    }
    return (
      <>
        {ballot ? (
          <TurnVote key={ballot.id} ballot={ballot} />
        ) : (
          <Watching news={news} token={token} />
        )}
        <Figures />
        {!ballot && pastimes}
      </>
    );
  };
  const seat = { view, me, token, crew, settings, shop, receivedAt, unread, send };
  if (view.isle) {
    const waiting = (
      <main className="screen centred">
        <Heading className="waiting">{t(`common:isle.${view.isle.isle}`)}</Heading>
      </main>
    );
    return (
      <Suspense fallback={waiting}>
        <Break
          key={view.isle.id}
          on={view.isle}
          code={welcome.code}
          {...{ token, me, view, receivedAt }}
        />
      </Suspense>
    );
  }
  return (
    <SeatContext value={seat}>
      <TopBar />
      {viewing && (
        <PocketView {...{ welcome, socket, token, busy }} close={() => setViewing(false)} />
      )}
      <main className={me.support.largerText ? "screen larger" : "screen"} data-busy={busy}>
        {screen()}
        <div role="alert" className="toast">
          {refusal && <p className="pop">{t(`refusal.${refusal.cause}`)}</p>}
        </div>
      </main>
    </SeatContext>
  );
}
