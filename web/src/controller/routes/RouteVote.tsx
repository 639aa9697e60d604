import { Check, Shield, Wind } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Offer, PollView, Stance } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";
import { Die } from "../board/Die.tsx";
import { Clock } from "../Clock.tsx";
import { SmallMap } from "../map/SmallMap.tsx";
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

const lastCallMs = 1500;

function Stances({ stance, pick }: { stance?: Stance; pick: (stance: Stance) => void }) {
  const { t } = useTranslation("controller");
  const ready = usePicking(stances.length, (position) =>
    pick(stances[position]?.stance ?? "defend"),
  );
  return (
    <section className={stance ? "stances" : "stances due pop"}>
      <h2>{t("poll.stance")}</h2>
      {stances.map(({ stance: each, Icon }) => (
        <button
          key={each}
          type="button"
          className="button stance"
          disabled={!ready || Boolean(stance)}
          aria-pressed={stance && stance === each}
          onClick={() => pick(each)}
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
  );
}

/** The crew's vote at the together pace. It is sent, and final, once all of it is picked. */
export function RouteVote({ poll, offer }: { poll: PollView; offer: Offer }) {
  const { t } = useTranslation("controller");
  const { me, view, settings, send, receivedAt } = useSeat();
  const { routes, fightCanCome } = offer;
  const several = routes.length > 1;
  const unpicked: Picks = several ? {} : { route: 0 };
  const [half, setHalf] = useSeatDraft("vote", `${poll.id}`, unpicked);
  const [sent, setSent] = useState<Picks>();
  const picks = sent ?? half;
  const route = poll.myRoute ?? picks.route;
  const stance = poll.myStance ?? picks.stance;
  // Only a pupil whose route could meet a foe is asked for a stance.
  const isRisky = (position?: number) =>
    position !== undefined &&
    fightCanCome &&
    (view.boss !== undefined || Boolean(routes[position]?.rivals.length));
  const cast = poll.myRoute !== undefined || sent !== undefined || !isChoice(offer);
  const vote = async (whole: Picks) => {
    setSent(whole);
    if (!(await send({ type: "steer", poll: poll.id, route: 0, ...whole }))) setSent(undefined);
  };
  const pick = (part: Picks) => {
    const next = { ...picks, ...part };
    if (cast) return;
    isRisky(next.route) && !next.stance ? setHalf(next) : vote(next);
  };
  // A route is not lost for want of a stance.
  useEffect(() => {
    const left = receivedAt + poll.timer.remainingMs - lastCallMs - performance.now();
    if (cast || !several || route === undefined || left < -lastCallMs) return;
    const timer = setTimeout(() => vote({ route }), left);
    return () => clearTimeout(timer);
  });
  const asksStance = isRisky(route) && (!cast || stance !== undefined);
  const ready = usePicking(asksStance ? 0 : routes.length, (position) => pick({ route: position }));
  const heading = t(several ? "poll.heading" : "poll.going");
  const spoken = routes.map(
    (each, position) => `${position + 1}: ${t(outcomeOf(each), { context: settings.gameMode })}`,
  );
  const status = () => {
    if (!isChoice(offer)) return t("poll.nothing");
    if (!cast) return "";
    if (poll.myRoute === undefined) return t("poll.sending");
    const { answers, expected } = poll.crews.find(({ crew }) => crew === me.crew) ?? {};
    return t("poll.cast", { votes: answers, count: expected });
  };
  return (
    <>
      <Clock timer={poll.timer} calm={cast} />
      <div className="row">
        {[...offer.dice.entries()].map(([die, face]) => (
          <Die key={die} face={face} />
        ))}
        <Heading className="poll-heading">{heading}</Heading>
        <ReadAloud ours={[heading, ...spoken, asksStance ? t("poll.stance") : ""]} />
      </div>
      <div className="route-map">
        <SmallMap
          piece={me.crew}
          pins={routes.flatMap(({ path }) => path.slice(-1))}
          paths={routes.map(({ path }) => path)}
          picked={route}
          pick={(position) => ready && several && pick({ route: position })}
        />
        {asksStance && <Stances stance={stance} pick={(each) => pick({ stance: each })} />}
      </div>
      <div className="routes">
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
      <p role="status" className="progress">
        {status()}
      </p>
    </>
  );
}
