import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import { type ClipboardEvent, useId } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { mostChoices, mostParts } from "../../../api/limits.ts";
import type { PicturePoint } from "../../../api/protocol.ts";
import { useToast } from "../../parts/Toaster.tsx";
import { type Answer, asWritten, type Wording, withAnswer } from "../wording.ts";
import { Marks } from "./Marks.tsx";
import { linesOf, type PartProps } from "./parts.ts";

/** A pasted list fills a row for each line. A tab, as between a table's cells, parts a pair. */
function withList({ kind, answers }: Wording, place: number, list: string): Answer[] | undefined {
  const [lines, row] = [linesOf(list), answers[place]];
  if (!lines || !row?.right || row.text || row.prompt || kind === "label") return undefined;
  const pasted = lines.map((line) => {
    const [prompt, text = ""] = line.split(/\t+| +[-–=→] +/);
    return kind === "match" ? { prompt, text, right: true } : { text: line, right: true };
  });
  const rest = answers.slice(place).filter(({ text, prompt }) => text || prompt);
  return [...answers.slice(0, place), ...pasted, ...rest];
}

interface RowProps extends PartProps {
  /** That of the list. */
  id: string;
  place: number;
  answer: Answer;
}

function Row({ wording, change, id, place, answer }: RowProps) {
  const { t } = useTranslation("editor");
  const toast = useToast();
  const { kind, answers } = wording;
  const number = answer.right ? place + 1 : place + 1 - answers.filter(({ right }) => right).length;
  const name = t(answer.right ? `${kind}.item` : "spare.item", { number });
  const paste = (event: ClipboardEvent) => {
    const filled = withList(wording, place, event.clipboardData.getData("text"));
    if (!filled) return;
    event.preventDefault();
    change({ answers: filled });
  };
  const box = (field: "text" | "prompt", label: string) => (
    <input
      id={id + field + place}
      type="text"
      dir="auto"
      autoComplete="off"
      aria-label={label}
      data-box="prose"
      value={answer[field] ?? ""}
      onChange={({ target }) =>
        change({ answers: withAnswer(answers, place, { [field]: target.value }) })
      }
      onPaste={paste}
    />
  );
  const tool = (action: string, Icon: typeof X, press: () => void, disabled = false) => (
    <button
      id={id + action + place}
      type="button"
      className="button plain"
      aria-label={t(action, { name })}
      title={t(action, { name })}
      aria-disabled={disabled}
      onClick={press}
    >
      <Icon />
    </button>
  );
  const move = (action: string, to: number) => {
    const other = answers[to];
    if (!other) return;
    change({
      answers: answers.map((each, at) => (at === place ? other : at === to ? answer : each)),
    });
    document.getElementById(id + action + to)?.focus();
  };
  const remove = () => {
    change({ answers: answers.filter((each) => each !== answer) });
    if (answer.text || answer.prompt)
      toast({ text: t("removed", { name }), undo: () => change({ answers }) });
  };
  return (
    <li className="tick">
      {answer.right && <b className="part-number">{number}</b>}
      {kind === "match" && answer.right && box("prompt", t("match.prompt", { number }))}
      {box("text", name)}
      {kind === "order" && tool("up", ArrowUp, () => move("up", place - 1), place === 0)}
      {kind === "order" &&
        tool("down", ArrowDown, () => move("down", place + 1), place === answers.length - 1)}
      {tool("remove", X, remove)}
    </li>
  );
}

/** The parts of an order, a match or a labelling, each with its answer, and then any spare answers. */
export function PartList({ wording, change }: PartProps) {
  const { t } = useTranslation("editor");
  const id = useId();
  const { kind, answers, picture } = wording;
  const parts = answers.filter(({ right }) => right);
  const spares = answers.filter(({ right }) => !right);
  const full = asWritten(wording).choices.length >= mostChoices;
  const addPart = (place?: PicturePoint) => {
    if (parts.length >= mostParts) return;
    flushSync(() => change({ answers: [...parts, { text: "", right: true, place }, ...spares] }));
    document.getElementById(id + (kind === "match" ? "prompt" : "text") + parts.length)?.focus();
  };
  const addSpare = () => {
    flushSync(() => change({ answers: [...answers, { text: "", right: false }] }));
    document.getElementById(`${id}text${answers.length}`)?.focus();
  };
  const rows = (right: boolean) => (
    <ol className="part-list">
      {[...answers.entries()].map(
        ([place, answer]) =>
          answer.right === right && <Row key={place} {...{ wording, change, id, place, answer }} />,
      )}
    </ol>
  );
  if (kind === "label" && !picture) return null;
  // Marks that are added by keyboard start apart, so that each can be seen.
  const freshPlace = kind === "label" ? { x: 150 + 100 * parts.length, y: 500 } : undefined;
  return (
    <>
      <fieldset>
        <legend>{t(`${kind}.legend`)}</legend>
        <div className="parts-desk">
          {kind === "label" && <Marks wording={wording} change={change} add={addPart} />}
          {parts.length > 0 && rows(true)}
        </div>
      </fieldset>
      {spares.length > 0 && (
        <fieldset>
          <legend>{t("spare.legend")}</legend>
          {rows(false)}
        </fieldset>
      )}
      <div className="actions">
        <button
          type="button"
          className="button small"
          disabled={parts.length >= mostParts}
          onClick={() => addPart(freshPlace)}
        >
          <Plus />
          {t(`${kind}.add`)}
        </button>
        {kind !== "order" && (
          <button type="button" className="button small" disabled={full} onClick={addSpare}>
            <Plus />
            {t("spare.add")}
          </button>
        )}
        <p className="hint">{t(`${kind}.hint`)}</p>
      </div>
    </>
  );
}
