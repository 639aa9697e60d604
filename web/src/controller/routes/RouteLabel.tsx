import { ChevronsUp, Footprints, Swords, Trophy } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Route } from "../../api/protocol.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { tileIcons } from "../../ui/icons.ts";
import { PowerPicture } from "../../ui/Power.tsx";
import { signed } from "../../ui/signed.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { tileStyle } from "../board/OptionLabel.tsx";
import { Portrait } from "../board/Portrait.tsx";
import { useSeat } from "../seat.ts";

/** The key of the text that says where a route leads. */
export function outcomeOf({ aim, tileType }: Route): string {
  return `poll.outcome.${aim === "tile" ? tileType : aim}`;
}

function Picture({ route: { aim, tileType } }: { route: Route }) {
  const { view, settings } = useSeat();
  if (aim === "boss" && view.boss) return <Portrait piece={view.boss.id} size="2.5rem" />;
  const Won = settings.gameMode === "coop" ? ChevronsUp : Trophy;
  const Icon = aim === "trophy" ? Won : tileIcons[tileType];
  return <Icon className="emblem" style={tileStyle(aim === "trophy" ? "gain" : tileType)} />;
}

/** The points that a route pays: a sure figure, or the ends of a gamble. */
function Prize({
  route: {
    points: { low, high },
  },
}: {
  route: Route;
}) {
  const { t } = useTranslation("controller");
  if (low === 0 && high === 0) return null;
  return (
    <span className="prize" data-good={low + high > 0}>
      <bdi dir="ltr">{signed(low)}</bdi>{" "}
      {high > low && (
        <small>
          {t("poll.upTo")} <bdi dir="ltr">{signed(high)}</bdi>
        </small>
      )}
    </span>
  );
}

/** A route's outcome. Its number and badge are those of its marker on the stage. */
export function RouteLabel({ route, number }: { route: Route; number: number }) {
  const { t } = useTranslation("controller");
  const { view, me, settings } = useSeat();
  const nameOf = usePieceName(view.boss?.id);
  const { rivals, path, stepsHome, spareSteps } = route;
  return (
    <>
      <span className="marker">
        <CrewBadge crew={me.crew} size="1.2rem" />
        {number}
      </span>{" "}
      <Picture route={route} />
      <span className="outcome">
        <b>{t(outcomeOf(route), { context: settings.gameMode })}</b>{" "}
        <span className="way">
          <span role="img" aria-label={t("poll.steps", { steps: path.length })}>
            <Footprints />
            {path.length}
          </span>{" "}
          {stepsHome > 0 && <span>{t("poll.toHome", { steps: stepsHome })}</span>}{" "}
          {spareSteps > 0 && (
            <span role="img" aria-label={t("poll.spare", { steps: spareSteps })}>
              <PowerPicture power="step" size="1.2em" />
              {`−${spareSteps}`}
            </span>
          )}
        </span>{" "}
        {rivals.length > 0 && (
          <span className="warning">
            <Swords size="1.1em" />
            {t("poll.rivals", { who: nameOf(rivals[0] ?? 0), count: rivals.length })}
          </span>
        )}
      </span>{" "}
      <Prize route={route} />
    </>
  );
}
