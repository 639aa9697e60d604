import { WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Look } from "../api/protocol.ts";
import { useRoom } from "../api/useRoom.ts";
import { Game } from "./Game.tsx";
import { Heading } from "./Heading.tsx";
import { CodeScreen } from "./join/CodeScreen.tsx";
import { keepToken, keptToken, newToken } from "./join/memory.ts";
import { NameScreen } from "./join/NameScreen.tsx";

/** One room, from connecting and taking a seat to playing in it. */
export function Room({ code, enter }: { code: string; enter: (code: string) => void }) {
  const { t } = useTranslation("controller");
  const [token, setToken] = useState(() => keptToken(code) ?? newToken());
  // The seat that "Not NAME?" left, so that a slip of the finger can be undone.
  const [left, setLeft] = useState<{ name: string; token: string }>();
  const { online, welcome, update, turnedAway, connection } = useRoom(code, "pupil", token);
  const me = update?.view.me;
  const crew = me && update.view.crews[me.crew];
  const seated = Boolean(me);
  useEffect(() => {
    if (seated) keepToken(code, token);
  }, [seated, code, token]);

  if (turnedAway) {
    const retry = (next: string) => (next === code ? setToken(newToken()) : enter(next));
    return <CodeScreen wrong={code} enter={retry} />;
  }
  const anotherGame = (
    <button type="button" className="link" onClick={() => enter("")}>
      {t("code.other")}
    </button>
  );
  if (!welcome || !update) {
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
  const join = (name: string, look: Look) => {
    keepToken(code, token);
    return connection.send({ type: "join", name, look });
  };
  const screen = () => {
    if (me && crew) {
      const giveUpSeat = () => {
        setLeft({ name: me.name, token });
        setToken(newToken());
      };
      const room = { me, crew, update, connection, settings: welcome.settings };
      return <Game {...room} giveUpSeat={giveUpSeat} leave={() => enter("")} />;
    }
    if (update.view.status === "ended") {
      return (
        <main className="screen centred">
          <Heading>{t("refusal.game-over")}</Heading>
          {anotherGame}
        </main>
      );
    }
    return (
      <NameScreen title={welcome.title} join={join}>
        {left && (
          <button type="button" className="link" onClick={() => setToken(left.token)}>
            {t("name.back", { name: left.name })}
          </button>
        )}
        {anotherGame}
      </NameScreen>
    );
  };
  return (
    <>
      <div role="status" className="offline">
        {!online && (
          <p className="row">
            <WifiOff />
            {t("connecting.again")}
          </p>
        )}
      </div>
      {screen()}
    </>
  );
}
