import { Pause } from "lucide-react";
import { type ComponentProps, Suspense, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CrewView, Me, Timer, View, Welcome } from "../api/protocol.ts";
import type { Received, RoomSocket } from "../api/roomSocket.ts";
import { lazyIsle } from "../isles/lazy.ts";
import { Heading } from "../ui/Heading.tsx";
import { Introduction } from "../ui/Introduction.tsx";
import { lazyPart } from "../ui/lazy.ts";
import { prepare } from "../ui/Prose.tsx";
import { Ending } from "./board/Ending.tsx";
import { Figures } from "./board/Figures.tsx";
import { useNews } from "./board/news.ts";
import { TurnVote } from "./board/TurnVote.tsx";
import { Watching } from "./board/Watching.tsx";
import { ChestScreen } from "./chest/ChestScreen.tsx";
import { Standing } from "./chest/Standing.tsx";
import { useChest } from "./chest/useChest.ts";
import { useNewFind } from "./chest/useNewFind.ts";
import { Lobby } from "./join/Lobby.tsx";
import { useBoard } from "./map/useBoard.ts";
import { Pastimes } from "./Pastimes.tsx";
import { hasCrossed } from "./pocket/crossing.ts";
import { Late } from "./quiz/Late.tsx";
import { Quiz } from "./quiz/Quiz.tsx";
import { isChoice, myOffer } from "./routes/offer.ts";
import { RouteVote } from "./routes/RouteVote.tsx";
import { SeatContext, useSeat } from "./seat.ts";
import { Found, Shop } from "./shop/Shop.tsx";
import { Sprint } from "./sprint/Sprint.tsx";
import { useDesk } from "./sprint/useDesk.ts";
import { useReaderReady } from "./support/ReadAloud.tsx";
import { TopBar } from "./TopBar.tsx";
import { chimeOf, useChimes } from "./useChimes.ts";
import { useReady } from "./usePicking.ts";
import { useSending } from "./useSending.ts";

const PocketView = lazyPart(() =>
  import("./pocket/PocketView.tsx").then((all) => [all.PocketView, all.texts]),
);
const Led = lazyPart(() => import("./led/Led.tsx").then((all) => [all.Led, all.texts]));
const Break = lazyIsle(() => import("../isles/frame/Break.tsx"));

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

function Paused({ cause }: { cause: View["paused"] }) {
  const { t } = useTranslation("controller");
  return (
    <div className="middle">
      <Pause className="paused" fill="currentColor" />
      <Heading>{t("paused.heading")}</Heading>
      <p>{t(`paused.${cause}`)}</p>
    </div>
  );
}

/** A break, or its isle's name while its code is being fetched. */
function BreakScreen(props: ComponentProps<typeof Break>) {
  const { t } = useTranslation("controller");
  const waiting = (
    <main className="screen centred">
      <Heading className="waiting">{t(`common:isle.${props.on.isle}`)}</Heading>
    </main>
  );
  return (
    <Suspense fallback={waiting}>
      <Break key={props.on.id} {...props} />
    </Suspense>
  );
}

/** Fetches what questions need: the later kinds' forms from the lobby on, the rest as they come. */
function Ahead() {
  const { sprint, quiz } = useSeat().view;
  const questions = quiz?.questions ?? sprint?.hand.map(({ question }) => question) ?? [];
  useEffect(() => questions.forEach(prepare));
  // A pupil who joins late gets their first question before anything is fetched for later ones.
  return useReady() && <Late part="ahead" questions={questions} />;
}

/** It is there from the lobby on, so that its code has been fetched by the first question. */
function LedScreen() {
  const { view, settings } = useSeat();
  return <Suspense>{(view.pace === "led" || settings.lastStand) && <Led />}</Suspense>;
}

function IntroductionScreen({ timer }: { timer: Timer }) {
  const { t } = useTranslation();
  const { receivedAt, view, settings } = useSeat();
  return (
    <>
      <Heading>{t("intro.label")}</Heading>
      <Introduction {...{ timer, receivedAt, view, settings }} />
    </>
  );
}

/** Picks the one thing that a seated pupil should be doing. */
export function Game({ me, crew, update, welcome, socket, token, giveUpSeat, leave }: Props) {
  const { t } = useTranslation("controller");
  const { view, receivedAt } = update;
  const { settings, shop } = welcome;
  const news = useNews(update);
  const { send, refusal, unread } = useSending(socket);
  useReaderReady(me.support.readAloud);
  const cards = useDesk(socket, token, send);
  const chest = useChest(me, send);
  const find = useNewFind(me, view);
  const board = useBoard(welcome.code, view.pace !== "turns" ? view.round : undefined);
  // A chest waits for a mark to be read, and never stands before a common question.
  const { showing } = cards;
  const opening =
    chest.cards.length > 0 && (!showing || (showing.step === "reading" && !showing.card.scored));
  // The round's points are told even to a pupil who is busy with a mark or a chest.
  const won = news.find(({ piece, text }) => piece === me.crew && text === "points.quiz");
  const ballot = view.ballot?.crew === me.crew ? view.ballot : undefined;
  const offer = myOffer(view);
  const [shopping, setShopping] = useState(false);
  // The shop shuts for anything that needs the pupil, and does not open again by itself.
  const led = view.led && (view.quiz ?? view.led.stand);
  const needed = led || showing || opening || view.quiz || ballot || (offer && isChoice(offer));
  if (shopping && (needed || view.isle)) setShopping(false);

  const [viewing, setViewing] = useState(hasCrossed);
  const sound = useChimes(token, opening ? "buff" : chimeOf(view, showing));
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
    if (view.paused) return <Paused cause={view.paused} />;
    if (view.introduction) return <IntroductionScreen timer={view.introduction} />;
    if (shopping) return <Shop close={() => setShopping(false)} />;
    if (view.status === "lobby") {
      return (
        <>
          <Lobby />
          {pastimes}
        </>
      );
    }
    if (led) return null;
    if (view.quiz) return <Quiz key={view.quiz.id} quiz={view.quiz} />;
    if (opening) return <ChestScreen key={me.chest?.opened} {...chest} />;
    if (showing || view.sprint) return <Sprint cards={cards} idle={pastimes} />;
    if (view.poll && offer) {
      return <RouteVote key={view.poll.id} poll={view.poll} offer={offer} />;
    }
    return (
      <>
        {find && <Found extra={find} />}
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
  const seat = { view, me, token, crew, settings, board, shop, receivedAt, unread, send };
  if (view.isle) {
    return <BreakScreen on={view.isle} code={welcome.code} {...{ token, me, view, receivedAt }} />;
  }
  return (
    <SeatContext value={seat}>
      <TopBar />
      {!shopping && <Standing played={chest.played} won={opening || showing ? won : undefined} />}
      {viewing && (
        <Suspense>
          <PocketView {...{ welcome, socket, token, busy }} close={() => setViewing(false)} />
        </Suspense>
      )}
      <main className={me.support.largerText ? "screen larger" : "screen"} data-busy={busy}>
        {screen()}
        <LedScreen />
        <Ahead />
        <div role="alert" className="toast">
          {refusal && <p className="pop">{t(`refusal.${refusal.cause}`)}</p>}
        </div>
      </main>
    </SeatContext>
  );
}
