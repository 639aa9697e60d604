import { ApiError, api } from "../../api/http.ts";
import type { EntryEdit, SetDetails, SetEdits } from "../../api/protocol.ts";
import { isEmpty, shownWith, unsent, withEdit } from "./edits.ts";

const quietMs = 400;
const retryMs = 3000;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

const editor = newId();

export interface Snapshot {
  /** With the edits that are still to be saved. */
  details?: SetDetails;
  saving: boolean;
  error?: unknown;
}

/**
 * A set being edited. Each edit goes at once into the browser's storage, and soon after to the
 * server. What a closed or reloaded tab left there is sent when the set is next opened.
 */
export class DraftSet {
  private saved?: SetDetails;
  private edits: SetEdits = { editor, entries: [] };
  private state: Snapshot = { saving: false };
  private timer?: ReturnType<typeof setTimeout>;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<() => void>();
  private readonly prefix: string;

  constructor(private readonly id: string) {
    this.prefix = `quizisles.edits.${id}.`;
  }

  readonly snapshot = () => this.state;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  edit(edit: EntryEdit): void {
    this.change(withEdit(this.edits, edit));
  }

  rename(fields: Pick<SetEdits, "title" | "tags">): void {
    this.change({ ...this.edits, ...fields });
  }

  /** Takes in what other tabs have done. */
  readonly refresh = () =>
    this.inTurn(async () => {
      await this.sendLeftovers();
      this.saved = await api("GET /sets/{id}", { id: this.id });
    });

  /** Says whether everything is saved. */
  readonly save = () =>
    this.inTurn(async () => {
      const sent = this.edits;
      if (isEmpty(sent)) return;
      this.saved = await api("POST /sets/{id}/edits", { id: this.id, body: sent });
      this.edits = unsent(this.edits, sent);
      this.keep();
    });

  private change(edits: SetEdits): void {
    this.edits = edits;
    this.keep();
    this.saveIn(quietMs);
    this.publish(this.state.error);
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.save, ms);
  }

  private inTurn(step: () => Promise<void>): Promise<boolean> {
    const done = this.turn.then(step).then(
      () => this.publish(undefined),
      (error: unknown) => {
        if (!isEmpty(this.edits)) this.saveIn(retryMs);
        return this.publish(error);
      },
    );
    this.turn = done;
    return done;
  }

  private async sendLeftovers(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    for (const [key, edits] of Object.entries<string>(localStorage)) {
      if (!key.startsWith(this.prefix) || held.some(({ name }) => key === this.prefix + name))
        continue;
      try {
        await api("POST /sets/{id}/edits", { id: this.id, body: JSON.parse(edits) });
        localStorage.removeItem(key);
      } catch (error) {
        // Edits that a full set refuses must not keep it from being opened and made smaller.
        if (!(error instanceof ApiError) || error.status !== 413) throw error;
      }
    }
  }

  private keep(): void {
    try {
      if (isEmpty(this.edits)) localStorage.removeItem(this.prefix + editor);
      else localStorage.setItem(this.prefix + editor, JSON.stringify(this.edits));
    } catch {
      // With the browser's storage full, the edits are still on their way to the server.
    }
  }

  private publish(error: unknown): boolean {
    const { saved, edits } = this;
    const details = saved && { ...saved, set: shownWith(saved.set, edits) };
    this.state = { details, saving: !isEmpty(edits), error };
    for (const listener of this.listeners) listener();
    return !error;
  }
}

const drafts = new Map<string, DraftSet>();

/** It outlives its page, so that leaving the page does not stop a save. */
export function draftSet(id: string): DraftSet {
  // A tab holds its lock for as long as it lives, which tells others that its edits are in hand.
  if (drafts.size === 0) void navigator.locks.request(editor, () => new Promise(() => {}));
  const draft = drafts.get(id) ?? new DraftSet(id);
  drafts.set(id, draft);
  return draft;
}
