import type { QuestionView } from "../../api/protocol.ts";
import { keyLines, partLine } from "../../ui/asking/arranging.ts";
import { worded } from "../../ui/choices.ts";
import { withoutMarks } from "../../ui/maths.ts";
import { withTolerance } from "../../ui/Prose.tsx";
import { verdict } from "../data/headline.ts";
import { letterOf, useStage } from "../data/room.ts";
import { byCount } from "../quiz/Parts.tsx";

/** For a screen reader: what the stage shows in panels, beyond its one line. */
export function Narrator() {
  const stage = useStage();
  const { t, view, nameOf } = stage;
  const read = ({ kind, text, choices, key, rows = [], unit }: QuestionView) =>
    key
      ? [
          t("quiz.right"),
          ...keyLines({ kind, prompts: rows }, withTolerance(key, unit)),
          key.explanation,
        ]
      : [
          text,
          ...rows,
          ...choices.map((choice, place) => `${letterOf(place)}: ${worded(kind, choice)}`),
        ];
  const readCounts = ({ choices, chart, rows }: QuestionView) =>
    chart?.parts?.map((counts, part) => {
      const given = byCount(counts).map(({ position, count }) => `${choices[position]} (${count})`);
      return partLine(rows, part, given.join(", "));
    }) ??
    (chart?.bars ?? []).map(({ text, counts }, place) => {
      return `${place < choices.length ? letterOf(place) : (text ?? t("lead:hidden"))}: ${counts.join(", ")}`;
    });
  const lines = () => {
    if (view.status === "ended") return [verdict(view, stage)];
    const counts = view.quiz?.step === "counted" && view.quiz.questions[0];
    if (counts) return readCounts(counts);
    const questions = view.quiz?.questions ?? view.recap;
    if (questions) return questions.flatMap(read);
    // The scores stand still while the class answers, and as a round of turns begins.
    if (!view.sprint && view.phase !== "round-start") return [];
    return view.crews.map(({ piece, points, trophies }) =>
      t(view.boss ? "standing_coop" : "standing", { who: nameOf(piece.id), points, trophies }),
    );
  };
  return (
    <p className="visually-hidden" aria-live="polite" aria-atomic>
      {withoutMarks(lines().filter(Boolean).join(". "))}
    </p>
  );
}
