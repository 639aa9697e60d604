import { useTranslation } from "react-i18next";
import { mostPupils } from "../../api/limits.ts";
import { isolate } from "../../ui/isolate.ts";
import { rewordName } from "../../ui/server/reword.ts";
import { gameModes, quizModes } from "./config.ts";
import { useLesson } from "./useLesson.ts";

/** The lesson in a few words for each step. */
export function useSummary(): Record<"questions" | "settings" | "crews", string[]> {
  const { t } = useTranslation("teacher");
  const { config, questions, boards, classes } = useLesson();
  const chosen = boards.find(({ number }) => number === config.boardNumber);
  const ownClass = classes.find(({ id }) => id === config.classId);
  const { oneScreen, pace, maxPupils } = config;
  const devices = [
    t(`summary.bots.${config.botLevel}`),
    ...(config.generatedNames ? [t("summary.generatedNames")] : []),
    ...(maxPupils < mostPupils ? [t("joining.upTo", { count: maxPupils })] : []),
  ];
  return {
    questions: [t("summary.questions", { count: questions.questions.length })],
    settings: [
      t(`common:gameMode.${gameModes[config.teamMode]}`),
      t("summary.quiz", { mode: t(`common:quizMode.${quizModes[config.quizMode]}`) }),
      ...(oneScreen || pace === "automatic" ? [] : [t(`common:pace.${pace}`)]),
      t("summary.seconds", { count: config.timeLimit }),
      t("summary.minutes", { count: config.minutes }),
      ...(chosen ? [rewordName(chosen.board.name, chosen.own)] : []),
    ],
    crews: [
      t("crews.count", { count: config.numberOfPlayers }),
      ...(oneScreen ? [t("oneScreen.name")] : devices),
      ...(ownClass ? [t("summary.class", { name: isolate(ownClass.name) })] : []),
    ],
  };
}
