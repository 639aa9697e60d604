import { api } from "../../api/http.ts";
import type { Config, LessonId, LessonSummary, NewLesson } from "../../api/protocol.ts";
import { titleOf } from "../../ui/server/reword.ts";
import { asSent, naming } from "./config.ts";
import { changesFor } from "./ways.ts";

/** The address of one of the pages that set a lesson up. */
export function lessonPage(id: LessonId, page = "questions"): string {
  return `/teacher/lesson/${id}/${page}`;
}

export function nameOf(lesson: LessonSummary): string {
  return lesson.name || titleOf(lesson);
}

/** Plans a new lesson. It is a review game unless `changes` say otherwise. */
export async function planLesson(body: NewLesson, changes: Partial<Config>): Promise<LessonId> {
  const { id, config } = await api("POST /lessons", { body });
  const settings = asSent({ ...changesFor("review", config), ...changes });
  await api("POST /config/set-config", { ...naming(id), body: settings });
  return id;
}
