import { useTranslation } from "react-i18next";
import type { Question, ReportAnswer, ReportQuestion } from "../../api/protocol.ts";
import { partLine } from "../../ui/asking/arranging.ts";
import { Diagram } from "../../ui/asking/Diagram.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { Mark, Score } from "../parts/marks.tsx";

/** The one wrong choice that most pupils put in any part, in words. */
export function commonestSlip({ question, parts = [] }: ReportQuestion) {
  const slips = parts.flatMap(({ wrong }, part) =>
    wrong.map(({ given, pupils }) => ({
      pupils,
      given: [partLine(question.prompts, part, given.join())],
    })),
  );
  return slips.sort((one, other) => other.pupils - one.pupils)[0];
}

/** How each part of an order, a match or a labelling went at the first try. */
export function Parts({ entry: { question, parts = [] } }: { entry: ReportQuestion }) {
  const { t } = useTranslation("teacher");
  const { picture, places, prompts, correct } = question;
  return (
    <>
      {places && <Diagram picture={picture} places={places} />}
      <table className="given part-scores">
        <thead>
          <tr>
            <th scope="col">{t("report.part")}</th>
            <th scope="col">{t("report.first")}</th>
            <th scope="col">{t("report.instead")}</th>
          </tr>
        </thead>
        <tbody>
          {[...parts.entries()].map(([part, { first, wrong }]) => (
            <tr key={part}>
              <th scope="row">
                <bdi>
                  <Prose text={partLine(prompts, part, correct[part] ?? "")} />
                </bdi>
              </th>
              <td>
                <Score bar tally={first} />
              </td>
              <td>
                {wrong.map(({ given, pupils }) => (
                  <p key={given.join()}>
                    <bdi>
                      <Prose text={given.join()} />
                    </bdi>{" "}
                    <span className="hint">({t("pupils", { count: pupils })})</span>
                  </p>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** One pupil's answer. Where it has parts and is wrong, each has its own mark. */
export function GivenAnswer({ answer, question }: { answer: ReportAnswer; question?: Question }) {
  const { t } = useTranslation("teacher");
  const { given, parts, firstTry } = answer;
  const marked = (right: boolean, text: string) => (
    <>
      <Mark answer={{ right, firstTry }} label={t(right ? "report.right" : "report.wrong")} />{" "}
      <bdi>
        <Prose text={text} />
      </bdi>
    </>
  );
  if (!parts || answer.right) return marked(answer.right, given.join(", "));
  return (
    <ul className="given-parts">
      {[...parts.entries()].map(([part, right]) => (
        <li key={part}>{marked(right, partLine(question?.prompts, part, given[part] ?? ""))}</li>
      ))}
    </ul>
  );
}
