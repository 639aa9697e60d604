import { useTranslation } from "react-i18next";
import type { Finding, ImportPreview } from "../../../api/protocol.ts";
import { reword } from "../../../ui/server/reword.ts";
import { QuestionList } from "../../parts/QuestionList.tsx";

function Listing({ heading, findings }: { heading: string; findings: Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <section className="panel stack findings">
      <h3>{heading}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll it. */}
      <ul tabIndex={0}>
        {[...findings.entries()].map(([place, { wherePhrase, whyPhrase }]) => (
          <li key={place}>
            <b>{reword(wherePhrase)}:</b> {reword(whyPhrase)}.
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What will be left out, what was changed, and the questions as they will be. */
export function Findings({
  preview: { skipped, changed, questions, tables, unfinished },
}: {
  preview: ImportPreview;
}) {
  const { t } = useTranslation("library");
  // A doubt is asked about beside its table.
  const kept = new Set(unfinished.map(({ finding }) => finding));
  const left = skipped.filter(
    ({ why }, place) => !kept.has(place) && !tables.some(({ doubt }) => doubt === why),
  );
  return (
    <>
      <Listing heading={t("import.skipped", { count: left.length })} findings={left} />
      <Listing heading={t("import.changed", { count: changed.length })} findings={changed} />
      {questions.length > 0 && (
        <div className="panel">
          <QuestionList questions={questions} />
        </div>
      )}
    </>
  );
}
