import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Outlet, useNavigate } from "react-router";
import { api } from "../../api/http.ts";
import type {
  BoardList,
  ClassList,
  Config,
  LessonQuestions,
  RoomDetails,
} from "../../api/protocol.ts";
import { reword } from "../../ui/server/reword.ts";
import { asSent, withKnockOns } from "../data/config.ts";
import type { Lesson } from "../data/useLesson.ts";
import { useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";

export function LessonProvider() {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const navigate = useNavigate();
  const config = useResource<Config>("/config/get-config");
  const questions = useResource<LessonQuestions>("/config/get-questions");
  const boards = useResource<BoardList>("/boards");
  const classes = useResource<ClassList>("/classes");
  // Changes on their way to the server. They show at once, and a refused one falls away.
  const [unsaved, setUnsaved] = useState<Partial<Config>[]>([]);
  const [opening, setOpening] = useState(false);
  const queue = useRef<Promise<unknown>>(undefined);

  if (!config.data || !questions.data || !boards.data || !classes.data) {
    const parts = [config, questions, boards, classes];
    const error = parts.find((part) => part.error)?.error;
    const retry = () => Promise.all(parts.map(({ reload }) => reload()));
    return (
      <div className="stack">
        {Boolean(error) && <Title>{t("failure.heading")}</Title>}
        <Pending error={error} retry={retry} />
      </div>
    );
  }

  // One request at a time, so that the last click wins and a room opens with all of them.
  const post = <Reply,>(route: string, body?: Blob | object) => {
    const send = () => api<Reply>("POST", route, body);
    const reply = queue.current?.then(send, send) ?? send();
    queue.current = reply;
    return reply;
  };
  const shown: Config = Object.assign({}, config.data, ...unsaved);
  const lesson: Lesson = {
    config: shown,
    questions: questions.data,
    boards: boards.data.boards,
    classes: classes.data.classes,
    saving: unsaved.length > 0,
    opening,
    async change(change) {
      const fields = withKnockOns(shown, change);
      setUnsaved((all) => [...all, fields]);
      await post<Config>("/config/set-config", asSent(fields)).then(config.set, complain);
      setUnsaved((all) => all.filter((each) => each !== fields));
    },
    async replaceQuestions(route, body) {
      questions.set(await post<LessonQuestions>(route, body));
      // The questions decide how many minutes the lesson fills.
      await config.reload();
    },
    async uploadBoard(file) {
      config.set(await post<Config>("/config/confirm-board", file));
      await boards.reload();
    },
    reloadQuestions: questions.reload,
    async openRoom() {
      setOpening(true);
      await post<RoomDetails>("/rooms").then(({ code, noticePhrase }) => {
        if (noticePhrase) toast({ text: reword(noticePhrase) });
        return navigate(`/teacher/rooms/${code}`);
      }, complain);
      setOpening(false);
    },
  };
  return <Outlet context={lesson} />;
}
