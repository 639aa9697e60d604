import { useTranslation } from "react-i18next";
import type { QuestionView, StandView } from "../../api/protocol.ts";
import { partLine } from "../../ui/asking/arranging.ts";
import { Prose } from "../../ui/Prose.tsx";
import { letterOf, useStage, variables } from "../data/room.ts";
import { Kraken } from "../parts/Portrait.tsx";
import { TypedWords } from "../quiz/Chart.tsx";
import { ChoiceFace } from "../quiz/Choices.tsx";

function Strength({ health }: { health: number }) {
  const { t } = useTranslation("lead");
  return (
    <div
      className="meter"
      role="img"
      aria-label={t("stand.strength", { health })}
      style={variables({ share: health / 100, tint: "var(--grape)" })}
    />
  );
}

export function StandOpening({ count }: { count: number }) {
  const { t } = useTranslation("lead");
  return (
    <div className="stand-opening">
      <Kraken size="15rem" dizzy={false} emotion="anger" />
      <h2>{t("stand.title")}</h2>
      <p>{t("stand.opening", { count })}</p>
    </div>
  );
}

/** The Kraken, with the wrong answer that fooled most of the class, and what it has left. */
export function Stand({ stand, question }: { stand: StandView; question: QuestionView }) {
  const { t } = useTranslation("lead");
  const { view } = useStage();
  const { health, held, before, after } = stand;
  const revealed = before !== undefined && after !== undefined;
  const hit = revealed && after > before;
  const last = view.led?.number === view.led?.count;
  const choice = held?.choice === undefined ? undefined : question.choices[held.choice];
  const outcome = health === 0 ? "beaten" : last ? "escaped" : hit ? "hit" : "missed";
  return (
    <aside className="stand-side" aria-label={t("stand.title")} data-hit={hit}>
      {held && (
        <div className="stand-sign" data-broken={hit}>
          <small>{t("stand.fooled", { pupils: held.pupils })}</small>
          {held.typed && <TypedWords bar={held.typed} />}
          {choice && (
            <p dir="auto">
              {held.slot === undefined ? (
                <>
                  <b>{letterOf(held.choice ?? 0)}</b>{" "}
                  <ChoiceFace question={question} position={held.choice ?? 0} />
                </>
              ) : (
                <Prose text={partLine(question.rows, held.slot, choice)} />
              )}
            </p>
          )}
        </div>
      )}
      <Kraken size="9rem" dizzy={health === 0} emotion={hit ? "fear" : "happiness"} />
      <Strength health={health} />
      <div role="status">
        {revealed && <p>{t("stand.gain", { before, after })}</p>}
        {revealed && <h3>{t(`stand.${outcome}`)}</h3>}
      </div>
    </aside>
  );
}
