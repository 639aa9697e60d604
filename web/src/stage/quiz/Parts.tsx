import { Check } from "lucide-react";
import type { ChartPart, Chart as Counts, QuestionView } from "../../api/protocol.ts";
import { promptsOf } from "../../ui/asking/arranging.ts";
import { Diagram } from "../../ui/asking/Diagram.tsx";
import { isolate } from "../../ui/isolate.ts";
import { Picture, Prose } from "../../ui/Prose.tsx";
import { letterOf, useStage, variables } from "../data/room.ts";
import { Counted, Headings } from "./Chart.tsx";
import { Choices, choiceTint } from "./Choices.tsx";

const shortChoice = 16;

function Prompt({ part, prompt }: { part: number; prompt: string }) {
  return (
    <span className="prompt">
      <b>{part + 1}</b>
      {prompt && (
        <span dir="auto">
          <Prose text={prompt} />
        </span>
      )}
    </span>
  );
}

function Placed({ question, position }: { question: QuestionView; position: number }) {
  return (
    <span className="placed" style={choiceTint(position)}>
      <b>{letterOf(position)}</b>
      <span dir="auto">
        <Prose text={question.choices[position] ?? ""} />
      </span>
    </span>
  );
}

/** The choices that were put in a part, the commonest of the latest asking first. */
export function byCount({ bars }: ChartPart): { position: number; count: number }[] {
  return bars
    .map(({ counts }, position) => ({ position, count: counts.at(-1) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count);
}

/** A row for each part: what most put there or, with the key, what belongs there, and its rival. */
function PartsChart({ question, chart }: { question: QuestionView; chart: Counts }) {
  const { t } = useStage();
  const prompts = promptsOf(question);
  const { key, choices } = question;
  const rows = (chart.parts ?? []).map((counts, part) => {
    const given = byCount(counts);
    const first = key?.choices[part] ?? given[0]?.position;
    return { part, counts, first, rival: given.find(({ position }) => position !== first) };
  });
  const divided = rows.some(({ rival }) => rival);
  const worded = choices.every(({ length }) => length <= shortChoice);
  const said = (position: number) =>
    worded ? isolate(choices[position] ?? "") : letterOf(position);
  return (
    <table className="chart" style={variables({ columns: chart.columns.length })}>
      <thead>
        <Headings chart={chart} corner={t(key ? "quiz.right" : "quiz.mostPut")} />
      </thead>
      <tbody>
        {rows.map(({ part, counts, first, rival }) => (
          <tr key={part} style={key ? variables({ tint: "var(--leaf)" }) : choiceTint(first ?? 0)}>
            <th scope="row">
              <Prompt part={part} prompt={prompts[part] ?? ""} />
              {first !== undefined && <Placed question={question} position={first} />}
              {divided && (
                <span className="rival" data-worded={worded}>
                  {rival && (
                    <Prose
                      text={t("quiz.rival", { count: rival.count, answer: said(rival.position) })}
                    />
                  )}
                </span>
              )}
            </th>
            <Counted chart={chart} bar={first === undefined ? undefined : counts.bars[first]} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** An order, a match or a labelling: as it is asked, as the class answered, or with its key. */
export function Parts({ question }: { question: QuestionView }) {
  const { t } = useStage();
  const { kind, picture, places, rows, key, chart } = question;
  const parts = [...promptsOf(question).entries()];
  // The side of a match with the longer words gets more of the width.
  const longest = (texts: string[]) => Math.max(...texts.map(({ length }) => length)) + 6;
  const lean = rows ? Math.max(0.5, Math.min(2, longest(rows) / longest(question.choices))) : 1;
  const body = () => {
    if (chart) return <PartsChart question={question} chart={chart} />;
    if (!key && !rows) return <Choices question={question} />;
    return (
      <>
        <ol className="prompts" aria-label={key && t("quiz.right")}>
          {parts.map(([part, prompt]) => (
            <li key={part}>
              <Prompt part={part} prompt={prompt} />
              {key && <Placed question={question} position={key.choices[part] ?? 0} />}
              {key && <Check aria-hidden />}
            </li>
          ))}
        </ol>
        {!key && <Choices question={question} />}
      </>
    );
  };
  return (
    <div className="parts" data-kind={kind} style={variables({ lean })}>
      {places ? <Diagram picture={picture} places={places} /> : <Picture picture={picture} />}
      {body()}
    </div>
  );
}
