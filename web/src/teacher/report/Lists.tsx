import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Report, ReportAnswer } from "../../api/protocol.ts";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Mark, PupilName, Score } from "./marks.tsx";
import { groupAnswers } from "./tally.ts";

export function ByPupil({ report: { pupils, questions, answers } }: { report: Report }) {
  const { t } = useTranslation("teacher");
  const ofPupil = groupAnswers(answers, "seat");
  const asked = ({ question, right }: ReportAnswer) => (
    <>
      <Numbered position={question} text={questions[question]?.text} />
      {!right && <Key answers={questions[question]?.correct} />}
    </>
  );
  return (
    <div className="rows">
      {pupils.map((pupil) => (
        <Disclosure
          key={pupil.seat}
          summary={
            <>
              <PupilName pupil={pupil} /> <Score answers={ofPupil(pupil.seat)} />
            </>
          }
        >
          <Table heading={t("report.question")} answers={ofPupil(pupil.seat)} subject={asked} />
        </Disclosure>
      ))}
    </div>
  );
}

export function ByQuestion({ report: { pupils, questions, answers } }: { report: Report }) {
  const { t } = useTranslation("teacher");
  const ofQuestion = groupAnswers(answers, "question");
  const who = ({ seat }: ReportAnswer) => {
    const pupil = pupils.find((each) => each.seat === seat);
    return pupil && <PupilName pupil={pupil} />;
  };
  return (
    <div className="rows">
      {[...questions.entries()].map(([position, { text, correct }]) => (
        <Disclosure
          key={position}
          summary={
            <>
              <Numbered position={position} text={text} /> <Score answers={ofQuestion(position)} />
            </>
          }
        >
          <Key answers={correct} />
          <Table heading={t("report.pupil")} answers={ofQuestion(position)} subject={who} />
        </Disclosure>
      ))}
    </div>
  );
}

function Numbered({ position, text }: { position: number; text?: string }) {
  const { t } = useTranslation("teacher");
  return (
    <span>
      <b className="hint">{t("report.number", { number: position + 1 })}</b> <bdi>{text}</bdi>
    </span>
  );
}

function Key({ answers = [] }: { answers?: string[] }) {
  const { t } = useTranslation("teacher");
  return (
    <p className="key">
      {t("report.key")} <bdi>{answers.join(", ")}</bdi>
    </p>
  );
}

interface TableProps {
  heading: string;
  answers: ReportAnswer[];
  subject: (answer: ReportAnswer) => ReactNode;
}

function Table({ heading, answers, subject }: TableProps) {
  const { t } = useTranslation("teacher");
  if (answers.length === 0) return <p className="hint">{t("report.noAnswers")}</p>;
  return (
    <table className="given">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">{t("report.given")}</th>
          <th scope="col">{t("report.round")}</th>
          <th scope="col">{t("report.took")}</th>
        </tr>
      </thead>
      <tbody>
        {[...answers.entries()].map(([index, answer]) => (
          <tr key={index}>
            <th scope="row">{subject(answer)}</th>
            <td>
              <Mark
                right={answer.right}
                label={t(answer.right ? "report.right" : "report.wrong")}
              />{" "}
              <bdi>{answer.given.join(", ")}</bdi>
            </td>
            <td>{answer.round}</td>
            <td>{t("report.seconds", { seconds: answer.tookMs / 1000 })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
