import { EllipsisVertical, LifeBuoy, WifiOff } from "lucide-react";
import { memo } from "react";
import { useTranslation } from "react-i18next";
import type { ConsolePupil, SeatId } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { SupportIcons } from "../parts/Supports.tsx";
import { seatType } from "./CrewCard.tsx";

interface Props {
  pupil: ConsolePupil;
  showPrivate: boolean;
  /** There is none unless the teacher is selecting pupils. */
  selected?: boolean;
  choose: (seat: SeatId) => void;
}

/** One pupil in a crew. A class's answers redraw the page often, and 300 of these must sit still. */
export const Member = memo(function Member({ pupil, showPrivate, selected, choose }: Props) {
  const { t } = useTranslation("teacher");
  const { seat, name, look, present, answers, struggling } = pupil;
  const className = showPrivate && struggling ? "member struggling" : "member";
  const face = (
    <>
      <Avatar look={look} size="1.9em" />
      <span className="name">
        <bdi>{name}</bdi>
      </span>{" "}
      {!present && (
        <span className="away">
          <WifiOff />
          {t("live.away")}
        </span>
      )}
      {showPrivate && (
        <span className="private-facts">
          <SupportIcons support={pupil.support} />
          {struggling && <LifeBuoy role="img" aria-label={t("console.struggling")} />}{" "}
          {answers.answered > 0 && t("report.score", { ...answers })}
        </span>
      )}
    </>
  );
  if (selected !== undefined) {
    return (
      <li>
        <label className={className} data-selected={selected}>
          <input type="checkbox" checked={selected} onChange={() => choose(seat)} />
          {face}
        </label>
      </li>
    );
  }
  return (
    <li>
      <button
        type="button"
        className={className}
        aria-haspopup="dialog"
        data-seat={seat}
        draggable
        onDragStart={({ dataTransfer }) => {
          dataTransfer.setData(seatType, String(seat));
          dataTransfer.effectAllowed = "move";
        }}
        onClick={() => choose(seat)}
      >
        {face}
        <EllipsisVertical className="more" />
      </button>
    </li>
  );
});
