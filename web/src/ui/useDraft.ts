import { useState } from "react";
import { keepInTab, keptInTab } from "../api/tab.ts";

// With storage turned off, a draft still outlives a pause.
const drafts = new Map<string, { owner: string; value: unknown }>();

/**
 * Something half made, such as an answer, that outlives its screen and a refresh. Each `name` holds
 * one draft. `owner` says whose it is and what it is for, and any other owner starts from `blank`.
 */
export function useDraft<Value>(
  name: string,
  owner: string,
  blank: Value,
): [Value, (value: Value) => void] {
  const [, redraw] = useState<object>();
  const draft = drafts.get(name);
  const kept = draft?.owner === owner ? (draft.value as Value) : keptInTab<Value>(name, owner);
  const change = (value: Value) => {
    drafts.set(name, { owner, value });
    keepInTab(name, owner, value);
    redraw({});
  };
  return [kept ?? blank, change];
}
