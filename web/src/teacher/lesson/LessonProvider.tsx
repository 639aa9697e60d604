import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, Outlet, useParams } from "react-router";
import { api } from "../../api/http.ts";
import type { Config, LessonId } from "../../api/protocol.ts";
import { asSent, naming, withKnockOns } from "../data/config.ts";
import type { Lesson } from "../data/useLesson.ts";
import { useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";
import { Title } from "../parts/Title.tsx";
import { useComplain } from "../parts/Toaster.tsx";
import { useLeaving } from "../parts/useLeaving.ts";

/** The lesson that the address names. Nothing that was loaded for one is shown for another. */
export function LessonProvider() {
  const id = Number(useParams().lesson);
  return <Loaded key={id} id={id} />;
}

function Loaded({ id }: { id: LessonId }) {
  const { t } = useTranslation("teacher");
  const complain = useComplain();
  const { busy: opening, toRoom } = useLeaving();
  const list = useResource("GET /lessons");
  const config = useResource("GET /config/get-config", naming(id));
  const questions = useResource("GET /config/get-questions", naming(id));
  const boards = useResource("GET /boards");
  const classes = useResource("GET /classes");
  // Changes on their way to the server. They show at once, and a refused one falls away.
  const [unsaved, setUnsaved] = useState<Partial<Config>[]>([]);
  const queue = useRef<Promise<unknown>>(undefined);
  // If this fails, so do the requests above, and they say why.
  useEffect(() => void api("POST /lessons/{id}/current", { id }).catch(() => {}), [id]);

  if (!list.data || !config.data || !questions.data || !boards.data || !classes.data) {
    const parts = [list, config, questions, boards, classes];
    const error = parts.find((part) => part.error)?.error;
    const retry = () => Promise.all(parts.map(({ reload }) => reload()));
    return (
      <div className="stack">
        {Boolean(error) && <Title>{t("failure.heading")}</Title>}
        <Pending error={error} retry={retry} />
        {Boolean(error) && <Link to="/teacher">{t("lessons.all")}</Link>}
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
    id,
    name: list.data.lessons.find((each) => each.id === id)?.name ?? "",
    config: shown,
    questions: questions.data,
    boards: boards.data.boards,
    classes: classes.data.classes,
    saving: unsaved.length > 0,
    opening,
    async change(change) {
      const fields = withKnockOns(shown, change);
      setUnsaved((all) => [...all, fields]);
      await inTurn(() =>
        api("POST /config/set-config", { ...naming(id), body: asSent(fields) }),
      ).then(config.set, complain);
      setUnsaved((all) => all.filter((each) => each !== fields));
    },
    async replaceQuestions(send) {
      questions.set(await inTurn(send));
      // The questions decide how many minutes the lesson fills.
      await config.reload();
    },
    async uploadBoard(file) {
      config.set(
        await inTurn(() => api("POST /config/confirm-board", { ...naming(id), body: file })),
      );
      await boards.reload();
    },
    reloadQuestions: questions.reload,
    reloadName: list.reload,
    openRoom: () => toRoom(() => inTurn(() => api("POST /rooms", naming(id)))),
  };
  return <Outlet context={lesson} />;
}
