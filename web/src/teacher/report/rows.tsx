import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ReportAnswer, ReportQuestion } from "../../api/protocol.ts";
import { GivenAnswer } from "./Parts.tsx";

export function Head({ columns }: { columns: string[] }) {
  const { t } = useTranslation("teacher");
  return (
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column} scope="col">
            {t(`report.${column}`)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface RowProps {
  title: ReactNode;
  note?: ReactNode;
  /** Up to three of them. */
  cells: ReactNode;
  children: ReactNode;
}

/** A table row that opens to show more. */
export function OpeningRow({ title, note, cells, children }: RowProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <tr>
        <th scope="row">
          <button
            type="button"
            className="opener"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <ChevronDown className="chevron screen-only" />
            {title}
          </button>
          {note}
        </th>
        {cells}
      </tr>
      {open && (
        <tr className="opened screen-only">
          <td colSpan={4}>
            <div className="stack">{children}</div>
          </td>
        </tr>
      )}
    </>
  );
}

interface GivenProps {
  about: "pupil" | "question";
  answers: ReportAnswer[];
  questions: ReportQuestion[];
  subject: (answer: ReportAnswer) => ReactNode;
}

/** Single answers, in the order given. */
export function Given({ about, answers, questions, subject }: GivenProps) {
  const { t } = useTranslation("teacher");
  if (answers.length === 0) return <p className="hint">{t("report.noAnswers")}</p>;
  return (
    <table className="given">
      <Head columns={[about, "given", "try", "round", "took"]} />
      <tbody>
        {[...answers.entries()].map(([index, answer]) => (
          <tr key={index}>
            <th scope="row">{subject(answer)}</th>
            <td>
              <GivenAnswer answer={answer} question={questions[answer.question]?.question} />
            </td>
            <td>{t(answer.firstTry ? "report.firstTry" : "report.repeat")}</td>
            <td>{answer.round}</td>
            <td>{t("report.seconds", { seconds: answer.tookMs / 1000 })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
