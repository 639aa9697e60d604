import i18next from "i18next";
import { api } from "../../../api/http.ts";
import { mostChecked } from "../../../api/limits.ts";
import type { LessonId } from "../../../api/protocol.ts";
import { isBuiltIn } from "../../../ui/server/reword.ts";
import { naming } from "../../data/config.ts";
import { startJob } from "../jobs.ts";
import { looksStore } from "../objects/looks.ts";
import { topic } from "../Topic.tsx";
import { share } from "./desk.ts";
import { type Draft, questionOf } from "./draft.ts";
import { faultsOf } from "./faults.ts";
import { deskStore, formStore, materialStore } from "./stores.ts";

/** The objects ticked in the photos, after the one that was typed. */
export function chosenItems(typed: string, ticked: string[]): string[] {
  return [...new Set([typed.trim(), ...ticked])].filter(Boolean);
}

/** Unless one is typed, questions are in the material's language, or else the dashboard's. */
function language(): string | undefined {
  const typed = formStore.snapshot().value.language.trim();
  return typed || (materialStore.snapshot().value.material.trim() ? undefined : i18next.language);
}

// The server lets go of a model after five idle minutes.
const readyMs = 4 * 60_000;
let readiedAt = Number.NEGATIVE_INFINITY;

/** Has the model loaded while the teacher types. If that fails, writing will say why. */
export function readyWriter(): void {
  if (Date.now() - readiedAt < readyMs) return;
  readiedAt = Date.now();
  startJob({ type: "ready-writer", language: language() }).catch(console.warn);
}

/** Starts one job, on what the form now says. */
async function write(
  lessonId: LessonId,
  count: number,
  item: string | undefined,
  like?: Draft,
): Promise<void> {
  const lesson = await api("GET /config/get-questions", naming(lessonId));
  const { drafts } = deskStore.snapshot().value;
  const faults = await faultsOf(drafts);
  const written = drafts.filter((draft) => !faults.has(draft)).map(questionOf);
  // A built-in set is there by default, and is no sign of what the class has had.
  const avoid = [...(isBuiltIn(lesson.set ?? "") ? [] : lesson.questions), ...written].slice(
    -mostChecked,
  );
  const { id } = await startJob({
    type: "write-questions",
    ...topic(),
    count,
    item,
    language: language(),
    material: materialStore.snapshot().value.material.trim() || undefined,
    like: like && questionOf(like),
    avoid,
  });
  const run = { job: id, taken: 0, item, after: like?.id };
  deskStore.change(({ runs }) => ({ runs: [...runs, run], endings: [] }));
}

export async function writeQuestions(lesson: LessonId): Promise<void> {
  const form = formStore.snapshot().value;
  const items = chosenItems(form.item, looksStore.snapshot().value.ticked);
  for (const { count, item } of share(Number(form.count), items)) await write(lesson, count, item);
}

export function writeAnother(lesson: LessonId, like: Draft): Promise<void> {
  return write(lesson, 1, like.item, like);
}
