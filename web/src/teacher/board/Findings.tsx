import { CircleCheck, LoaderCircle } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { BoardTrial } from "../../api/protocol.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { reword } from "../../ui/server/reword.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import { explain, Notice } from "../parts/Failure.tsx";
import type { Verdict } from "./useVerdict.ts";

const faultsListed = 5;
// A home that is within this of an even share is fair enough, however many games show it.
const fairWithin = 0.05;

export function Findings({ verdict: { faults, trial, error } }: { verdict: Verdict }) {
  const { t } = useTranslation("library");
  if (error) return <Notice bad>{explain(error)}</Notice>;
  if (!faults) return null;
  if (faults.length > 0) {
    return (
      <>
        <h2>{t("board.faults", { count: faults.length })}</h2>
        <ul className="stack board-faults">
          {faults.slice(0, faultsListed).map(({ message, messagePhrase }) => (
            <li key={message}>{reword(messagePhrase)}</li>
          ))}
        </ul>
      </>
    );
  }
  return (
    <>
      <h2 className="with-icon">
        <CircleCheck />
        {t("board.playable")}
      </h2>
      {trial ? (
        <Trial trial={trial} />
      ) : (
        <p className="with-icon hint">
          <LoaderCircle className="spin" />
          {t("board.trying")}
        </p>
      )}
    </>
  );
}

function Trial({ trial: { games, minutes, longMinutes, wins, margin } }: { trial: BoardTrial }) {
  const { t } = useTranslation("library");
  const nameOf = usePieceName();
  const lean = Math.max(...wins.map((share) => Math.abs(share - 1 / wins.length)));
  return (
    <>
      <p>
        {minutes === undefined
          ? t("board.endless")
          : t("board.length", { count: Math.round(minutes) })}{" "}
        {longMinutes !== undefined && t("board.long", { count: Math.round(longMinutes) })}
      </p>
      {games > 0 && (
        <>
          <h3>{t(lean > Math.max(margin, fairWithin) ? "board.unfair" : "board.fair")}</h3>
          <ul className="home-shares">
            {[...wins.entries()].map(([crew, share]) => (
              <li key={crew}>
                <CrewBadge crew={crew} size="1.3em" />
                {nameOf(crew)}
                <span className="bar">
                  <span style={{ inlineSize: `${Math.min(100, share * wins.length * 50)}%` }} />
                </span>
                <b>{t("teacher:report.share", { share })}</b>
              </li>
            ))}
          </ul>
          <p className="hint">
            {t("board.method", { count: games, points: Math.round(margin * 100) })}
          </p>
        </>
      )}
    </>
  );
}
