import { Bot, Lock, Play, Presentation } from "lucide-react";
import type { CrewView } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useOrders } from "../data/orders.ts";
import { tint, useStage, variables } from "../data/room.ts";
import { useStepKeys } from "../led/useStepKeys.ts";
import { CrewHeading, TeamTag } from "../parts/CrewCards.tsx";
import { Portrait } from "../parts/Portrait.tsx";

/** Two groups of three letters. The gap is drawn, so the text is the code as it is typed. */
export function RoomCode() {
  const { code } = useStage();
  return (
    <p className="room-code" dir="ltr">
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </p>
  );
}

/** As many names as fit. The newest come first, so that each pupil sees their own appear. */
function Muster({ crew }: { crew: CrewView }) {
  const { t, view, settings } = useStage();
  return (
    <li className="crew panel" style={tint(crew.piece.id, view)}>
      <div className="crew-extras">
        <TeamTag crew={crew} />
      </div>
      <CrewHeading piece={crew.piece.id}>
        {crew.size > 0 && !settings.oneScreen && crew.size}
      </CrewHeading>
      {settings.oneScreen ? (
        <p className="muster-bot">
          <Portrait piece={crew.piece.id} size="5.5rem" />
        </p>
      ) : crew.size === 0 ? (
        <p className="muster-bot">
          <Bot aria-hidden /> {t("lobby.bot")}
        </p>
      ) : (
        <ul className="muster">
          {[...crew.members].reverse().map(({ seat, name, look, present }) => (
            <li key={seat} data-present={present}>
              <Avatar look={look} size="1.55em" />
              <bdi dir="auto">{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function Lesson() {
  const { t, view, title, canControl, settings } = useStage();
  const { order } = useOrders();
  useStepKeys();
  const pupils = view.crews.reduce((sum, crew) => sum + crew.size, 0);
  return (
    <div>
      <p className="lesson" dir="auto">
        {title}
      </p>
      <p>
        {t(`common:gameMode.${settings.gameMode}`)}
        {view.pace !== "led" && ` · ${t(`common:quizMode.${settings.quizMode}`)}`}
      </p>
      <p>{t(`common:pace.${view.pace}`)}</p>
      {!settings.oneScreen && <p>{t("lobby.pupils", { count: pupils })}</p>}
      {canControl ? (
        <button type="button" className="start" onClick={() => order("start")}>
          <Play aria-hidden /> {t("lobby.start")}
        </button>
      ) : (
        <p>{t("lobby.waiting")}</p>
      )}
    </div>
  );
}

function Invitation() {
  const { t, view, address, joinUrl } = useStage();
  return (
    <>
      <p>{t("lobby.goTo")}</p>
      <p className="address" dir="ltr" style={variables({ letters: address.length })}>
        {address}
      </p>
      {view.locked ? (
        <p className="figure locked">
          <Lock aria-hidden /> {t("lobby.locked")}
        </p>
      ) : (
        <p>{t("lobby.code")}</p>
      )}
      <RoomCode />
      <div className="invitation-foot">
        <QrCode text={joinUrl} label={t("lobby.qr")} />
        <Lesson />
      </div>
    </>
  );
}

function OneScreen() {
  const { t } = useStage();
  return (
    <div className="one-screen">
      <Presentation aria-hidden />
      <h2>{t("lobby.oneScreen.title")}</h2>
      <p>{t("lobby.oneScreen.help")}</p>
      <Lesson />
    </div>
  );
}

export function Lobby() {
  const { t, view, settings } = useStage();
  return (
    <>
      <section className="invitation panel">
        <h1>{t("common:product")}</h1>
        {settings.oneScreen ? <OneScreen /> : <Invitation />}
      </section>
      <ul className="crews" aria-label={t("crews")}>
        {view.crews.map((crew) => (
          <Muster key={crew.piece.id} crew={crew} />
        ))}
      </ul>
    </>
  );
}
