import { Presentation, Smartphone } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { RoomDetails, Settings } from "../../api/protocol.ts";
import type { Received } from "../../api/roomSocket.ts";
import { Crews } from "../console/Crews.tsx";
import { Scores } from "../console/Scores.tsx";
import { Waiting } from "../console/Waiting.tsx";
import { useResource } from "../data/useResource.ts";
import { PrivateTowns } from "../isles/PrivateTowns.tsx";
import { Pending } from "../parts/Failure.tsx";
import { useOrders } from "../parts/useOrders.ts";
import { Controls } from "./Controls.tsx";
import { Invitation } from "./Invitation.tsx";
import { LeadPanel } from "./LeadPanel.tsx";
import { Lobby } from "./Lobby.tsx";
import { StageLink } from "./StageLink.tsx";
import { VoidButton } from "./VoidButton.tsx";

const refreshMs = 2000;

interface Props {
  details: RoomDetails;
  settings: Settings;
  update: Received;
  showPrivate: boolean;
  privacySwitch: ReactNode;
}

/** The console of a room that has not ended. */
export function LiveRoom({ details, settings, update, showPrivate, privacySwitch }: Props) {
  const { t } = useTranslation("teacher");
  const { code } = details;
  const { view } = update;
  const { oneScreen, gameMode } = settings;
  const { data, error, reload } = useResource("GET /rooms/{code}/console", { code }, refreshMs);
  const give = useOrders(code, reload);
  // New questions can be voided at once, and the last round's are not offered in their place.
  const asking = view.led?.step ?? (view.sprint ?? view.quiz)?.id;
  useEffect(() => {
    if (asking !== undefined) void reload();
  }, [asking, reload]);
  return (
    <>
      {view.guestsWaiting && <Waiting pupils={data?.pupils ?? []} give={give} />}
      {view.led && !view.isle && (
        <LeadPanel view={view} led={view.led} typed={data?.typed ?? []} give={give} />
      )}
      <div className="room-top screen-only">
        {oneScreen ? (
          <section className="panel invitation one-screen">
            <Presentation className="emblem" />
            <h2>{t("oneScreen.name")}</h2>
            <p>{t("oneScreen.about")}</p>
          </section>
        ) : (
          <Invitation details={details} locked={view.locked} give={give} />
        )}
        <section
          className={view.paused ? "panel controls paused" : "panel controls"}
          aria-label={t("controls.label")}
        >
          {view.status === "lobby" ? (
            <Lobby code={code} view={view} oneScreen={oneScreen} />
          ) : (
            <Controls
              code={code}
              update={update}
              oneScreen={oneScreen}
              voidButton={<VoidButton current={data?.current ?? []} give={give} />}
            />
          )}
          <StageLink url={details.stageUrl} shown={showPrivate} />
          <Link className="with-icon" to="/teacher/phone">
            <Smartphone />
            {t("phone.heading")}
          </Link>
        </section>
      </div>
      {view.lastBreak === "flood" && <PrivateTowns code={code} shown={showPrivate} />}
      {oneScreen && <Scores view={view} mode={gameMode} />}
      {!oneScreen && !data && <Pending error={error} retry={reload} />}
      {!oneScreen && data && (
        <Crews
          code={code}
          view={view}
          mode={gameMode}
          pupils={data.pupils}
          give={give}
          showPrivate={showPrivate}
          privacySwitch={privacySwitch}
        />
      )}
    </>
  );
}
