import { at } from "../../api/address.ts";

// Drafts wait in the browser, so the browser notes whose they are. A school can turn storage off,
// and then nothing is kept.

/** Every name under which the dashboard stores something. Other sites may share the storage. */
export type StorageKey = `quizisles.${string}` | `ai-${string}`;

const isOurs = /^(quizisles\.|ai-|pupils-address$)/;
const ownerKey = "quizisles.teacher";
const devicesOwn = ["quizisles.language", "quizisles.islander", ownerKey];
const nobody = "nobody";

/** Whose things this tab has in its memory. */
let shownTo: string | undefined;

function erase(storage: Storage): void {
  for (const key of Object.keys(storage)) {
    if (isOurs.test(key) && !devicesOwn.includes(key)) storage.removeItem(key);
  }
}

/** Notes the new owner. If there was another, it erases their things and returns true. */
function handTo(owner: string): boolean {
  try {
    const before = localStorage.getItem(ownerKey) ?? (owner === nobody ? "" : owner);
    if (before !== owner) for (const storage of [localStorage, sessionStorage]) erase(storage);
    localStorage.setItem(ownerKey, owner);
    return before !== owner;
  } catch {
    return false;
  }
}

/** Returns false if the page is loading again, since its memory held what another teacher left. */
export function claimBrowser(teacher: number): boolean {
  if (shownTo === `${teacher}`) return true;
  if (handTo(`${teacher}`)) {
    location.reload();
    return false;
  }
  shownTo = `${teacher}`;
  return true;
}

/** A page can be handed a file through the tab's history, where Back would find it again. */
export function isOwnHistory(): boolean {
  const teacher = history.state?.teacher ?? shownTo;
  history.replaceState({ ...history.state, teacher }, "");
  return teacher === shownTo;
}

export function leaveBrowser(): void {
  handTo(nobody);
  location.replace(at("/teacher"));
}

// Another tab, or a page that Back brings out of the browser's cache, must not go on showing them.
function followOwner(): void {
  if (shownTo === undefined || (localStorage.getItem(ownerKey) ?? shownTo) === shownTo) return;
  erase(sessionStorage);
  location.replace(at("/teacher"));
}
addEventListener("storage", followOwner);
addEventListener("pageshow", ({ persisted }) => persisted && followOwner());
