import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Outlet, useNavigate } from "react-router";
import { api } from "../../api/http.ts";
import type { Config } from "../../api/protocol.ts";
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
  const config = useResource("GET /config/get-config");
  const questions = useResource("GET /config/get-questions");
  const boards = useResource("GET /boards");
  const classes = useResource("GET /classes");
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
  const inTurn = <Reply,>(send: () => Promise<Reply>) => {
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
      await inTurn(() => api("POST /config/set-config", { body: asSent(fields) })).then(
        config.set,
        complain,
      );
      setUnsaved((all) => all.filter((each) => each !== fields));
    },
    async replaceQuestions(send) {
      questions.set(await inTurn(send));
      // The questions decide how many minutes the lesson fills.
      await config.reload();
    },
    async uploadBoard(file) {
      config.set(await inTurn(() => api("POST /config/confirm-board", { body: file })));
      await boards.reload();
    },
    reloadQuestions: questions.reload,
    async openRoom() {
      setOpening(true);
      await inTurn(() => api("POST /rooms")).then(({ code, noticePhrase }) => {
        if (noticePhrase) toast({ text: reword(noticePhrase) });
        return navigate(`/teacher/rooms/${code}`);
      }, complain);
      setOpening(false);
    },
  };
  return <Outlet context={lesson} />;
}
