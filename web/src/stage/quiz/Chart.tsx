import { Check, Eye, EyeOff } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Bar, Chart as Counts, QuestionView } from "../../api/protocol.ts";
import { choiceColours } from "../../ui/crews.ts";
import { useOrders } from "../data/orders.ts";
import { letterOf, useStage, variables } from "../data/room.ts";
import { ChoiceFace } from "./Choices.tsx";

/** Words that a pupil typed. The teacher decides whether they are shown. */
export function TypedWords({ bar: { text, answer, readFirst } }: { bar: Bar }) {
  const { t } = useTranslation("lead");
  const { canControl } = useStage();
  const { order } = useOrders();
  const hidden = text === undefined;
  const words = <span dir="auto">{text ?? t(answer === undefined ? "others" : "hidden")}</span>;
  if (answer === undefined || readFirst || !canControl) return words;
  return (
    <button
      type="button"
      className="typed-words"
      aria-label={hidden ? t("show") : t("hide", { text })}
      onClick={() => order({ type: "show-answer", answer, shown: hidden })}
    >
      {hidden ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
      {words}
    </button>
  );
}

export function Headings({ chart: { columns }, corner }: { chart: Counts; corner?: string }) {
  const { t } = useTranslation("lead");
  const askings = columns.filter(({ earlier }) => !earlier);
  const named = columns.map((column) => {
    const second = askings.indexOf(column) > 0;
    const first = askings.length > 1 ? "first" : columns.length > 1 ? "now" : "only";
    return { ...column, name: column.earlier ? "earlier" : second ? "second" : first };
  });
  return (
    <tr>
      <td>{corner}</td>
      {named.map(({ name, answers, right }) => (
        <th key={name} scope="col">
          {name !== "only" && <b>{t(`column.${name}`)} </b>}
          {right === undefined ? t("answered", { answers }) : t("right", { right, answers })}
        </th>
      ))}
    </tr>
  );
}

/** A row's count in each column. */
export function Counted({ chart, bar }: { chart: Counts; bar?: Bar }) {
  return [...chart.columns.entries()].map(([column, { answers }]) => {
    const count = bar?.counts[column] ?? 0;
    return (
      <td key={column} style={variables({ share: count / Math.max(1, answers) })}>
        {count}
      </td>
    );
  });
}

/** How the class answered, with a column of bars for each time that it was asked. */
export function Chart({ question, chart }: { question: QuestionView; chart: Counts }) {
  const { t } = useStage();
  const { choices } = question;
  const rows = [...chart.bars.entries()];
  return (
    <table className="chart" style={variables({ columns: chart.columns.length })}>
      <thead>
        <Headings chart={chart} />
      </thead>
      <tbody>
        {rows.map(([row, bar]) => {
          const choice = choices[row];
          const colour = choice ? choiceColours[row % choiceColours.length] : "sea";
          return (
            <tr
              key={bar.answer ?? `row ${row}`}
              data-right={bar.right}
              style={variables({ tint: `var(--${colour})` })}
            >
              <th scope="row">
                {choice ? (
                  <>
                    <b>{letterOf(row)}</b>
                    <span className="chart-choice" dir="auto">
                      <ChoiceFace question={question} position={row} />
                    </span>
                  </>
                ) : (
                  <TypedWords bar={bar} />
                )}
                {bar.right && <Check role="img" aria-label={t("quiz.right")} />}
              </th>
              <Counted chart={chart} bar={bar} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
