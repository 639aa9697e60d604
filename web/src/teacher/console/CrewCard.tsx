import { ChevronsUp, Heart, Star, Trophy } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CrewView, GameMode, SeatId } from "../../api/protocol.ts";
import { CrewBadge } from "../../ui/CrewBadge.tsx";
import { crewStyle } from "../../ui/crews.ts";
import { usePieceName } from "../../ui/usePieceName.ts";

/** What a dragged pupil carries. */
export const seatType = "application/x-quizisles-seat";

interface Props {
  crew: CrewView;
  mode: GameMode;
  begun: boolean;
  /** Takes a pupil who is dropped on the card. */
  receive?: (seat: SeatId) => void;
  children?: ReactNode;
}

export function CrewCard({ crew, mode, begun, receive, children }: Props) {
  const { t } = useTranslation("teacher");
  const nameOf = usePieceName();
  const [over, setOver] = useState(false);
  const { id } = crew.piece;
  const drag = (event: DragEvent) => {
    if (!receive || !event.dataTransfer.types.includes(seatType)) return;
    event.preventDefault();
    setOver(event.type !== "drop");
    if (event.type === "drop") receive(Number(event.dataTransfer.getData(seatType)));
  };
  return (
    <li
      className={over ? "panel over" : "panel"}
      style={{ borderColor: `var(--${crewStyle(id).colour})` }}
      aria-label={nameOf(id)}
      onDragEnter={drag}
      onDragOver={drag}
      onDragLeave={() => setOver(false)}
      onDrop={drag}
    >
      <div className="crew-title">
        <h3>
          <CrewBadge crew={id} />
          {nameOf(id)}
        </h3>
        {receive && crew.size > 0 && <p className="hint">{t("pupils", { count: crew.size })}</p>}
      </div>
      {mode === "team" && <p className="hint">{t(`common:team.${crew.team}`)}</p>}
      {begun && <Figures crew={crew} coop={mode === "coop"} />}
      {children}
    </li>
  );
}

function Figures({ crew: { piece, points, trophies }, coop }: { crew: CrewView; coop: boolean }) {
  const { t } = useTranslation("teacher");
  const figures = [
    coop
      ? { name: "level", Icon: ChevronsUp, colour: "orange", value: trophies }
      : { name: "trophies", Icon: Trophy, colour: "orange", value: trophies },
    { name: "points", Icon: Star, colour: "sun", value: points },
    { name: "health", Icon: Heart, colour: "coral", value: `${piece.health}/${piece.maxHealth}` },
  ];
  return (
    <p className="crew-figures">
      {figures.map(({ name, Icon, colour, value }) => (
        <span key={name} title={t(`live.${name}`)}>
          <Icon role="img" aria-label={t(`live.${name}`)} fill={`var(--${colour})`} />
          {value}
        </span>
      ))}
    </p>
  );
}
