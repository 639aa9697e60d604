import { api } from "../../../api/http.ts";
import type { Item, Phrase } from "../../../api/protocol.ts";
import { shrink } from "../../data/pictures.ts";
import { Store } from "../../data/store.ts";
import { forgetJob, type Report } from "../jobs.ts";

const longestSide = 1280;

/** What was found in one photo. It has neither items nor a failure while its job is at work. */
export interface Look {
  job: string;
  items?: Item[];
  failure?: string;
  failurePhrase?: Phrase;
}

export const looksStore = new Store<{ looks: Look[]; ticked: string[] }>("ai-objects", {
  looks: [],
  ticked: [],
});

/** The photos' addresses, by job. They are in this tab's memory and nowhere else. */
export const photos = new Map<string, string>();

export async function lookAt(source: Blob | HTMLVideoElement): Promise<void> {
  const photo = await shrink(source, longestSide);
  const { id } = await api("POST /ai/jobs/photo", { body: photo });
  photos.set(id, URL.createObjectURL(photo));
  looksStore.change(({ looks }) => ({ looks: [...looks, { job: id }] }));
}

/** The best find in each photo starts ticked, since it is what the teacher held up. */
export function finishLook({ id, state, items, message, messagePhrase }: Report): void {
  const found = [...items].sort((one, other) => other.score - one.score);
  const look =
    state === "failed"
      ? { job: id, failure: message, failurePhrase: messagePhrase }
      : { job: id, items: found };
  looksStore.change(({ looks, ticked }) => ({
    looks: looks.map((each) => (each.job === id ? look : each)),
    ticked: [...new Set([...ticked, ...found.slice(0, 1).map(({ label }) => label)])],
  }));
}

export function dropLook(job: string): Promise<unknown> {
  URL.revokeObjectURL(photos.get(job) ?? "");
  photos.delete(job);
  looksStore.change(({ looks, ticked }) => {
    const kept = looks.filter((look) => look.job !== job);
    const labels = kept.flatMap(({ items = [] }) => items.map(({ label }) => label));
    return { looks: kept, ticked: ticked.filter((label) => labels.includes(label)) };
  });
  return forgetJob(job);
}
