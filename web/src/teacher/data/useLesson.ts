import { useOutletContext } from "react-router";
import type {
  BoardList,
  ClassList,
  Config,
  LessonId,
  LessonQuestions,
} from "../../api/protocol.ts";

/** The lesson that this page is preparing. Every change is saved at once. */
export interface Lesson {
  id: LessonId;
  /** Empty if it goes by the title of its questions. */
  name: string;
  config: Config;
  questions: LessonQuestions;
  boards: BoardList["boards"];
  classes: ClassList["classes"];
  saving: boolean;
  opening: boolean;
  change: (fields: Partial<Config>) => void;
  /** These two reject with the server's refusal. */
  replaceQuestions: (send: () => Promise<LessonQuestions>) => Promise<void>;
  uploadBoard: (file: Blob) => Promise<void>;
  reloadQuestions: () => Promise<void>;
  reloadName: () => Promise<void>;
  openRoom: () => void;
}

export function useLesson(): Lesson {
  return useOutletContext<Lesson>();
}
