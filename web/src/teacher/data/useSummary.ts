import type { TFunction } from "i18next";
import { useTranslation } from "react-i18next";
import { mostPupils } from "../../api/limits.ts";
import type { ClassSummary, Config, LessonSummary } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { rewordName, titleOf } from "../../ui/server/reword.ts";
import { gameModes, quizModes } from "./config.ts";
import { sizeOf } from "./drills.ts";
import { useLesson } from "./useLesson.ts";
import { paceOf, wayOf } from "./ways.ts";

/** The way to play by its name or, if it has none, by what it is made of. */
function wayFacts(t: TFunction, config: Config): string[] {
  const way = wayOf(config);
  if (way) return [t(`ways.${way}.name`)];
  const pace = paceOf(config);
  const quiz = t("summary.quiz", { mode: t(`common:quizMode.${quizModes[config.quizMode]}`) });
  return [
    t(`common:gameMode.${gameModes[config.teamMode]}`),
    ...(pace === "led" || config.quizMode === "NORMAL" ? [] : [quiz]),
    t(`common:pace.${pace}`),
    ...(config.oneScreen ? [t("oneScreen.name")] : []),
  ];
}

function lengthFact(t: TFunction, { pace, minutes, minutesLed }: Config): string {
  return pace === "led"
    ? t("ways.minutesLed", { minutes: minutesLed })
    : t("summary.minutes", { count: minutes });
}

function classFacts(t: TFunction, config: Config, classes: ClassSummary[]): string[] {
  const chosen = classes.find(({ id }) => id === config.classId);
  return chosen ? [t("summary.class", { name: isolate(chosen.name) })] : [];
}

/** What tells one planned lesson from another. */
export function useLessonFacts(classes: ClassSummary[]): (lesson: LessonSummary) => string[] {
  const { t } = useTranslation("teacher");
  return (lesson) => [
    ...classFacts(t, lesson.config, classes),
    ...(lesson.name ? [isolate(titleOf(lesson))] : []),
    sizeOf(t, lesson.set, lesson.questions),
    ...wayFacts(t, lesson.config),
    lengthFact(t, lesson.config),
  ];
}

/** The lesson in a few words for each step. */
export function useSummary(): Record<"questions" | "settings" | "crews", string[]> {
  const { t } = useTranslation("teacher");
  const { config, questions, boards, classes } = useLesson();
  const { oneScreen, maxPupils } = config;
  const pace = paceOf(config);
  const chosen = boards.find(({ number }) => number === config.boardNumber);
  const board = chosen ? [rewordName(chosen.board.name, chosen.own)] : [];
  const devices = [
    t(`summary.bots.${config.botLevel}`),
    ...(config.generatedNames ? [t("summary.generatedNames")] : []),
    ...(maxPupils < mostPupils ? [t("joining.upTo", { count: maxPupils })] : []),
  ];
  return {
    questions: [sizeOf(t, questions.set, questions.questions.length)],
    settings: [
      ...wayFacts(t, config),
      lengthFact(t, config),
      t("summary.seconds", { count: pace === "led" && !config.ledTimer ? 0 : config.timeLimit }),
      ...(pace === "together" && config.lastStand ? [t("summary.lastStand")] : []),
      ...(pace === "led" && config.movesEvery === 0 ? [t("summary.noBoard")] : board),
      ...(pace === "led" || oneScreen ? [] : config.breaks.map((isle) => t(`common:isle.${isle}`))),
    ],
    crews: [
      t("crews.count", { count: config.numberOfPlayers }),
      ...(oneScreen ? [t("oneScreen.name")] : devices),
      ...classFacts(t, config, classes),
    ],
  };
}
