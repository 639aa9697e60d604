import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { reword, titleOf } from "../../ui/server/reword.ts";
import { lessonPage } from "../data/lessons.ts";
import { useLesson } from "../data/useLesson.ts";
import { useSummary } from "../data/useSummary.ts";
import { BoardMap } from "../parts/BoardMap.tsx";
import { Chips } from "../parts/Chips.tsx";
import { Notice } from "../parts/Failure.tsx";
import { Filling } from "./Filling.tsx";
import { Step } from "./Step.tsx";

export function RoomStep() {
  const { t } = useTranslation("teacher");
  const { id, config, questions, boards } = useLesson();
  const summary = useSummary();
  const board = boards.find(({ number }) => number === config.boardNumber)?.board;
  return (
    <Step step="room">
      {config.noticePhrase && <Notice>{reword(config.noticePhrase)}</Notice>}
      <div className="panel review">
        <div className="stack">
          <h2>
            <bdi>{titleOf(questions)}</bdi>
          </h2>
          {Object.entries(summary).map(([step, facts]) => (
            <div key={step} className="review-row">
              <Chips facts={facts} />
              <Link to={lessonPage(id, step)}>{t(`${step}.change`)}</Link>
            </div>
          ))}
          <Filling />
          <p className="hint">{t(config.oneScreen ? "oneScreen.about" : "room.about")}</p>
        </div>
        {board && <BoardMap board={board} crews={config.numberOfPlayers} />}
      </div>
    </Step>
  );
}
