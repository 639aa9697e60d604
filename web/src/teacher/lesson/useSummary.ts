import { useTranslation } from "react-i18next";
import { gameModes, quizModes } from "./config.ts";
import { useLesson } from "./LessonProvider.tsx";

/** The lesson in a few words for each step. */
export function useSummary(): Record<"questions" | "settings" | "crews", string[]> {
  const { t } = useTranslation("teacher");
  const { config, questions, boards } = useLesson();
  const board = boards.find(({ number }) => number === config.boardNumber)?.board;
  return {
    questions: [t("summary.questions", { count: questions.questions.length })],
    settings: [
      t(`common:gameMode.${gameModes[config.teamMode]}`),
      t("summary.quiz", { mode: t(`common:quizMode.${quizModes[config.quizMode]}`) }),
      t("summary.seconds", { count: config.timeLimit }),
      t("summary.minutes", { count: config.minutes }),
      ...(board ? [board.name] : []),
    ],
    crews: [
      t("crews.count", { count: config.numberOfPlayers }),
      t(`summary.bots.${config.botLevel}`),
    ],
  };
}
