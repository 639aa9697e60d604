import { Swords } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { PieceId } from "../../api/protocol.ts";
import { Hint } from "../../ui/Hint.tsx";
import { Island } from "../../ui/Island.tsx";
import { usePieceName } from "../../ui/usePieceName.ts";
import { SmallMap } from "../map/SmallMap.tsx";
import { outcomeOf } from "../routes/RouteLabel.tsx";
import { useSeat } from "../seat.ts";
import { Die } from "./Die.tsx";
import type { Story } from "./news.ts";
import { Portrait } from "./Portrait.tsx";

/** What is happening on the board, while the pupil has nothing to choose. */
export function Watching({ news, token }: { news: Story[]; token: string }) {
  const { t } = useTranslation("controller");
  const { view, me, settings, board } = useSeat();
  const nameOf = usePieceName(view.boss?.id);
  const who = (piece: PieceId) => (piece === me.crew ? t("news.you") : nameOf(piece));
  const { exchange, ballot, round, phase } = view;
  const together = view.pace !== "turns";
  const turn =
    phase === "round-start" || (together && view.turn !== view.boss?.id) ? undefined : view.turn;
  const headline = () => {
    if (exchange) {
      const { attacker, defender } = exchange;
      return t("watch.fight", { attacker: who(attacker), defender: who(defender) });
    }
    if (together && round && turn === undefined && phase !== "round-start") {
      const result = phase === "quiz" ? me.crewResult : undefined;
      if (result !== undefined) return t("watch.result", { result });
      return t(phase === "rolling" && view.turn === undefined ? "watch.rolling" : "watch.moving");
    }
    if (turn === undefined) return round ? t("watch.round", { round }) : t("watch.starting");
    return turn === me.crew ? t("watch.yourTurn") : t("watch.turn", { who: nameOf(turn) });
  };
  return (
    <div className="watching">
      <h1 aria-live="polite">{headline()}</h1>
      {board && !exchange ? (
        <SmallMap piece={me.crew} />
      ) : (
        <div className="on-island">
          <Island />
          {exchange ? (
            <div className="pop" key="fight">
              <Portrait piece={exchange.attacker} size="4.5em" />
              <Swords className="versus" />
              <Portrait piece={exchange.defender} size="4.5em" />
            </div>
          ) : (
            <div className={phase === "moving" ? "hop" : "pop"} key={turn}>
              <Portrait piece={turn ?? me.crew} size="5.5em" />
            </div>
          )}
        </div>
      )}
      <div className="news" role="log" aria-label={t("watch.news")}>
        {news.map(({ id, piece, text, count, dice = [], buff, route }) => (
          <p key={id} className={piece === me.crew ? "story mine pop" : "story pop"}>
            {[...dice.entries()].map(([index, face]) => (
              <Die key={index} face={face} />
            ))}
            {t(`news.${text}`, {
              who: who(piece),
              count,
              context: settings.gameMode,
              outcome: route && t(outcomeOf(route), { context: settings.gameMode }),
              buff: buff && t(`common:buff.${buff.kind}`, { amount: buff.amount }),
            })}
          </p>
        ))}
      </div>
      {settings.explain && (
        <Hint
          game={token}
          mode={settings.gameMode}
          happening={news.map(({ piece, hint }) => (piece === me.crew ? hint : undefined))}
        />
      )}
      {ballot && <p className="waiting">{t("watch.choosing", { who: nameOf(ballot.crew) })}</p>}
    </div>
  );
}
