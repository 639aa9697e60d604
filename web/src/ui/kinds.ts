import type { QuestionKind } from "../api/protocol.ts";

/** How a pupil gives an answer. Each page has a table of what it draws for these. */
export type Giving = "pick" | "type" | "arrange";

interface Kind {
  giving: Giving;
  /** Every right choice must be picked. */
  several?: true;
  /** Its choices are True and False, which are stored in English and cannot be edited. */
  fixed?: true;
  numeric?: true;
  /** The controller fetches its form after the first load. */
  late?: true;
}

/** In the editor's order. A kind that the server gains fails to compile until it has a row. */
export const kinds: Record<QuestionKind, Kind> = {
  choice: { giving: "pick" },
  multi: { giving: "pick", several: true },
  "true-false": { giving: "pick", fixed: true },
  text: { giving: "type" },
  number: { giving: "type", numeric: true },
  expression: { giving: "type", late: true },
  order: { giving: "arrange", late: true },
  match: { giving: "arrange", late: true },
  label: { giving: "arrange", late: true },
  listen: { giving: "type", late: true },
};
