import { useTranslation } from "react-i18next";
import { Heading } from "../ui/Heading.tsx";
import { LanguagePicker } from "../ui/LanguagePicker.tsx";
import { Game } from "./Game.tsx";
import { CodeScreen } from "./join/CodeScreen.tsx";
import { Entrance } from "./join/Entrance.tsx";
import { PracticeTaken } from "./join/PracticeTaken.tsx";
import { Removed } from "./join/Removed.tsx";
import { rejoining, useDevice } from "./join/useDevice.ts";
import { Waiting } from "./join/Waiting.tsx";
import { OfflineBanner } from "./OfflineBanner.tsx";

/** One room, from connecting and taking a seat to playing in it. */
export function Room({ code, enter }: { code: string; enter: (code: string) => void }) {
  const { t } = useTranslation("controller");
  const device = useDevice(code);
  const { welcome, update, me, left, token, socket } = device;
  if (device.turnedAway) {
    const retry = (next: string) => (next === code ? device.startAfresh() : enter(next));
    return <CodeScreen wrong={code} enter={retry} />;
  }
  const link = (text: string, press: () => void) => (
    <button type="button" className="link" onClick={press}>
      {text}
    </button>
  );
  const leave = () => enter("");
  const anotherGame = link(t("code.other"), leave);
  if (!welcome || !update || device.between) {
    return (
      <main className="screen centred">
        <Heading className="waiting">{t("connecting.heading")}</Heading>
        <div className="late stack">
          <p>{t("connecting.hint")}</p>
          {anotherGame}
        </div>
      </main>
    );
  }
  const screen = () => {
    const crew = me && update.view.crews[me.crew];
    if (me?.standing === "seated" && crew) {
      const room = { me, crew, update, welcome, socket, token };
      return <Game key={me.seat} {...room} giveUpSeat={device.giveUpSeat} leave={leave} />;
    }
    const back = left && link(t("name.back", { name: left.name }), device.takeSeatBack);
    if (welcome.practice && update.view.crews.some(({ size }) => size > 0)) {
      return <PracticeTaken link={welcome.practice}>{back}</PracticeTaken>;
    }
    const onward = (
      <button type="button" className="button go" onClick={leave}>
        {t("end.another")}
      </button>
    );
    if (update.view.status === "ended") {
      return (
        <main key="ended" className="screen centred">
          <Heading>{t("refusal.game-over")}</Heading>
          {onward}
        </main>
      );
    }
    if (me?.standing === "waiting") return <Waiting me={me} withCard={device.giveUpSeat} />;
    if (me?.standing === "removed") {
      const notMe = link(t("name.notMe", { name: me.name }), device.giveUpSeat);
      return (
        <Removed rejoin={() => device.takeSeat(rejoining(me))}>
          {notMe}
          {anotherGame}
        </Removed>
      );
    }
    if (me) {
      return (
        <main key="banned" className="screen centred">
          <Heading>{t("standing.out")}</Heading>
          <p>{t("standing.banned")}</p>
          {onward}
        </main>
      );
    }
    if (welcome.settings.oneScreen) {
      return (
        <main className="screen centred">
          <Heading>{t("oneScreen.heading")}</Heading>
          <p>{t("oneScreen.hint")}</p>
          {anotherGame}
        </main>
      );
    }
    return (
      <Entrance welcome={welcome} token={token} takeSeat={device.takeSeat}>
        {back}
        {anotherGame}
        <LanguagePicker />
      </Entrance>
    );
  };
  return (
    <>
      <OfflineBanner online={device.online} queue={device.queue} />
      {screen()}
    </>
  );
}
