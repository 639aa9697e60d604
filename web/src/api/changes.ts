import type { Update, View } from "./protocol.ts";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Nothing old is altered, and what has not changed is the same object as before. */
function changed(old: unknown, changes: unknown): unknown {
  if (!isObject(old) || !isObject(changes)) return changes;
  if (Array.isArray(changes)) {
    return changes.map((item) => (typeof item === "number" && isObject(old[0]) ? old[item] : item));
  }
  const fields = { ...old };
  for (const [name, change] of Object.entries(changes)) {
    if (change === null) delete fields[name];
    else fields[name] = changed(old[name], change);
  }
  return fields;
}

/** The whole view, given the one before on the same socket. */
export function viewAfter(before: View | undefined, update: Update): View {
  return update.view ?? (changed(before, update.changes) as View);
}
