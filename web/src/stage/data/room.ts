import { type CSSProperties, createContext, use } from "react";
import { useTranslation } from "react-i18next";
import type { PieceId, StageInfo, View, Welcome } from "../../api/protocol.ts";
import type { Moment } from "../../scene/show/moment.ts";
import { crewStyle } from "../../ui/crews.ts";
import type { Voice } from "./voice.ts";

export interface Room extends Welcome, StageInfo {
  moment: Moment;
  view: View;
}

export const RoomContext = createContext<Room | undefined>(undefined);

interface Stage extends Room, Voice {
  crewName(piece: PieceId): string;
  /** The name of a crew's only pupil. The stand-ins of one-screen play are not named. */
  pupilOf(piece: PieceId): string | undefined;
  /** Whether the teacher plays for the crews on this screen. */
  acting: boolean;
}

/** The room as the audience may see it, with the words to speak of it. */
export function useStage(): Stage {
  const { t } = useTranslation("stage");
  const room = use(RoomContext);
  if (!room) throw new Error("This component belongs inside the stage.");
  const crewName = (piece: PieceId) =>
    t(piece === room.view.boss?.id ? "common:boss" : `common:crew.${crewStyle(piece).shape}`);
  const { oneScreen } = room.settings;
  const pupilOf = (piece: PieceId) => (oneScreen ? undefined : room.view.crews[piece]?.pupil);
  const nameOf = (piece: PieceId) => {
    const pupil = pupilOf(piece);
    // The isolate keeps a right-to-left name from reordering the sentence round it.
    return pupil === undefined ? crewName(piece) : `\u2068${pupil}\u2069`;
  };
  return { ...room, t, nameOf, crewName, pupilOf, acting: oneScreen && room.canControl };
}

export const letterOf = (position: number) => String.fromCharCode(65 + position);

/** Custom properties as an inline style. */
export function variables(values: Record<string, string | number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

export function tint(piece: PieceId, view: View): CSSProperties {
  return variables({
    tint: `var(--${piece === view.boss?.id ? "lilac" : crewStyle(piece).colour})`,
  });
}
