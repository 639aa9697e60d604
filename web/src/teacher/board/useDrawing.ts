import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { lessonPage } from "../data/lessons.ts";
import { Store, useStore } from "../data/store.ts";
import { useLesson } from "../data/useLesson.ts";
import { useComplain, useToast } from "../parts/Toaster.tsx";
import { fileOf, homesOf, type Plan, planOf } from "./plan.ts";

const drawing = new Store<{ plan?: Plan }>("quizisles.board", {});

/** The board that the teacher is drawing, with its undo and the way to make it the lesson's. */
export function useDrawing() {
  const { t } = useTranslation("library");
  const toast = useToast();
  const complain = useComplain();
  const navigate = useNavigate();
  const { id, boards, config, change: changeConfig, uploadBoard } = useLesson();
  const own = boards.find((each) => each.own)?.board;
  const blank: Plan = { name: t("board.untitled"), tiles: [] };
  const start = own ? planOf(own) : blank;
  const [{ plan = start }] = useStore(drawing);
  const [earlier, setEarlier] = useState<Plan[]>([]);
  const homes = homesOf(plan).length;

  const change = (how: (before: Plan) => Plan, fresh = true) => {
    if (fresh) setEarlier([...earlier, plan]);
    drawing.change(({ plan: before = start }) => ({ plan: how(before) }));
  };
  const undo = () => {
    drawing.change({ plan: earlier.at(-1) });
    setEarlier(earlier.slice(0, -1));
  };
  const startFrom = (number: string) => {
    const chosen = boards.find((each) => `${each.number}` === number);
    change(({ name }) =>
      chosen ? { ...planOf(chosen.board), name: chosen.own ? chosen.board.name : name } : blank,
    );
  };
  const save = async () => {
    if (homes < config.numberOfPlayers) changeConfig({ numberOfPlayers: homes });
    await uploadBoard(new Blob([fileOf(plan)]));
    drawing.change({ plan: undefined });
    const bringBack =
      own &&
      (() =>
        uploadBoard(new Blob([fileOf(planOf(own))])).then(
          () => drawing.change({ plan }),
          complain,
        ));
    toast({
      text: t(own ? "board.replaced" : "board.saved", { name: plan.name, was: own?.name }),
      undo: bringBack,
    });
    await navigate(lessonPage(id, "settings"));
  };
  return { plan, homes, change, canUndo: earlier.length > 0, undo, startFrom, save };
}
