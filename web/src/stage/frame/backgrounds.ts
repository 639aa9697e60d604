import type { CSSProperties } from "react";
import { at } from "../../api/address.ts";
import type { Backgrounds } from "../../api/protocol.ts";
import { variables } from "../data/room.ts";

/** The attributes by which backgrounds.css puts the lesson's pictures in their places. */
export function dressing({ board, quiz }: Backgrounds): {
  "data-quiz-picture": boolean;
  style: CSSProperties;
} {
  const image = (address?: string) => (address ? `url(${JSON.stringify(at(address))})` : "none");
  return {
    "data-quiz-picture": Boolean(quiz),
    style: variables({ "board-picture": image(board), "quiz-picture": image(quiz) }),
  };
}
