import { Shield, Sword, Wind } from "lucide-react";
import type { PieceId } from "../../api/protocol.ts";
import { type FaceOff, piecesOf, sideOf } from "../../scene/show/moment.ts";
import { tint, useStage } from "../data/room.ts";
import { CrewHeading } from "../parts/CrewCards.tsx";

const moveIcons = { attack: Sword, defend: Shield, evade: Wind };
const moveBonuses = { attack: "attack", defend: "defence", evade: "evade" } as const;

function Fighter({ piece, faceOff }: { piece: PieceId; faceOff: FaceOff }) {
  const { t, view, moment, pupilOf } = useStage();
  const attacking = piece === faceOff.attacker;
  const roll = attacking ? faceOff.attack : faceOff.reply;
  const landed = roll && roll.lands <= moment.at ? roll.event : undefined;
  const pupil = pupilOf(piece);
  const stance = faceOff.reply?.event.stance;
  const moves = attacking
    ? (["attack"] as const)
    : stance
      ? [stance]
      : (["defend", "evade"] as const);
  const bonuses = piecesOf(view).find(({ id }) => id === piece)?.bonuses;
  const pips = landed?.dice.reduce((sum, die) => sum + die, 0) ?? 0;
  // A stage that arrives in the middle of an exchange saw no dice, but is told the attack.
  const total =
    landed?.total ?? (attacking && !roll && view.ballot ? view.exchange?.attack : undefined);
  return (
    <section className="fighter panel" data-side={sideOf(faceOff, piece)} style={tint(piece, view)}>
      <CrewHeading piece={piece} />
      {pupil && <bdi dir="auto">{pupil}</bdi>}
      {moves
        .filter((move) => move !== "evade" || piece !== view.boss?.id)
        .map((move) => {
          const Icon = moveIcons[move];
          const bonus = bonuses?.[moveBonuses[move]] ?? 0;
          return (
            <p key={move} className="figure">
              <Icon aria-hidden /> {t(`fight.${move}`)} {bonus > 0 && `+${bonus}`}
            </p>
          );
        })}
      <p className="fighter-total" dir="ltr">
        {landed && landed.total !== pips && <small>{`${pips} + ${landed.total - pips} =`}</small>}
        <b key={total} className="count">
          {total ?? "?"}
        </b>
      </p>
      {landed?.type === "replied" && (
        <p className="fighter-outcome" data-good={landed.damage === 0}>
          {landed.damage === 0 ? t("fight.dodged") : t("fight.damage", { count: landed.damage })}
        </p>
      )}
    </section>
  );
}

export function Fight({ faceOff }: { faceOff: FaceOff }) {
  return [faceOff.attacker, faceOff.defender]
    .sort()
    .map((piece) => <Fighter key={piece} piece={piece} faceOff={faceOff} />);
}
