import { Check, Shield, Wind } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Offer, PollView, Stance } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";
import { Clock } from "../Clock.tsx";
import { useSeat, useSeatDraft } from "../seat.ts";
import { ReadAloud } from "../support/ReadAloud.tsx";
import { usePicking } from "../usePicking.ts";
import { isChoice } from "./offer.ts";
import { outcomeOf, RouteLabel } from "./RouteLabel.tsx";

const stances = [
  { stance: "defend", Icon: Shield },
  { stance: "evade", Icon: Wind },
] as const;

interface Picks {
  route?: number;
  stance?: Stance;
}

/** The crew's vote at the together pace. It is sent, and final, once all of it is picked. */
export function RouteVote({ poll, offer }: { poll: PollView; offer: Offer }) {
  const { t } = useTranslation("controller");
  const { me, settings, send } = useSeat();
  const { routes, fightCanCome } = offer;
  const several = routes.length > 1;
  const unpicked: Picks = several ? {} : { route: 0 };
  const [half, setHalf] = useSeatDraft("vote", `${poll.id}`, unpicked);
  const [sent, setSent] = useState<Picks>();
  const picks = sent ?? half;
  const route = poll.myRoute ?? picks.route;
  const stance = poll.myStance ?? picks.stance;
  const whole = (each: Picks) => each.route !== undefined && (!fightCanCome || each.stance);
  const cast = Boolean(whole({ route, stance }));
  const pick = async (part: Picks) => {
    const next = { ...picks, ...part };
    if (cast) return;
    if (!whole(next)) return setHalf(next);
    setSent(next);
    const stored = await send({ type: "steer", poll: poll.id, route: 0, ...next });
    if (!stored) setSent(undefined);
  };
  const ready = usePicking(routes.length, (position) => pick({ route: position }));
  const heading = t(several ? "poll.heading" : "poll.going");
  const spoken = routes.map(
    (each, position) => `${position + 1}: ${t(outcomeOf(each), { context: settings.gameMode })}`,
  );
  const status = () => {
    if (!isChoice(offer)) return t("poll.nothing");
    if (!cast) return route === undefined && stance ? t("poll.routeToo") : "";
    if (poll.myRoute === undefined) return t("poll.sending");
    const { answers, expected } = poll.crews.find(({ crew }) => crew === me.crew) ?? {};
    return t("poll.cast", { votes: answers, count: expected });
  };
  return (
    <>
      <Clock timer={poll.timer} calm={cast} />
      <div className="row">
        <Heading className="poll-heading">{heading}</Heading>
        <ReadAloud lines={[heading, ...spoken, fightCanCome ? t("poll.stance") : ""]} />
      </div>
      <div className={several ? "routes several" : "routes"}>
        {[...routes.entries()].map(([position, each]) =>
          several ? (
            <button
              key={position}
              type="button"
              className="button route"
              disabled={!ready || cast}
              aria-pressed={route === undefined ? undefined : route === position}
              onClick={() => pick({ route: position })}
            >
              <RouteLabel route={each} number={position + 1} />
              {route === position && <Check className="tick" strokeWidth={4} />}
            </button>
          ) : (
            <p key={position} className="card row route">
              <RouteLabel route={each} number={position + 1} />
            </p>
          ),
        )}
      </div>
      {fightCanCome && (
        <section className={route !== undefined && !cast ? "stances due" : "stances"}>
          <h2>{t("poll.stance")}</h2>
          {stances.map(({ stance: each, Icon }) => (
            <button
              key={each}
              type="button"
              className="button stance"
              disabled={!ready || cast}
              aria-pressed={stance && stance === each}
              onClick={() => pick({ stance: each })}
            >
              <b className="row">
                <Icon />
                {t(`option.${each}`)}
              </b>{" "}
              {t(`poll.${each}`)}
              {stance === each && <Check className="tick" strokeWidth={4} />}
            </button>
          ))}
        </section>
      )}
      <p role="status" className="progress">
        {status()}
      </p>
    </>
  );
}
