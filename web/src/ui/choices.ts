import i18next from "i18next";
import type { QuestionKind } from "../api/protocol.ts";
import { kinds } from "./kinds.ts";

/** A choice as it is shown. True and False are stored in English, whatever the question's language. */
export function worded(kind: QuestionKind, choice: string): string {
  return kinds[kind].fixed ? i18next.t(`common:truth.${choice}`, choice) : choice;
}
