// The exchange that the peers play: mark an answer, and reply with the next question and standings.
import { readFileSync } from "node:fs";

interface Question {
  text: string;
  choices: string[];
  correct: string[];
  explanation: string;
}

export interface Answer {
  id: number;
  picked: number;
}

const accented = (text: string) => text.replace("e", "é");

/** As in any language but English, nearly every text has an accent. */
export const questions: Question[] = JSON.parse(
  readFileSync("content/questions/science.json", "utf8"),
)
  .questions.filter(({ kind }: { kind: string }) => kind === "choice")
  .map(({ text, choices, correct, explanation }: Question) => ({
    text: accented(text),
    choices: choices.map(accented),
    correct: correct.map(accented),
    explanation: accented(explanation),
  }));

/** A stage is told of answers in batches, a console asks for the class, and every page pings. */
export const everyMs = { stage: 200, console: 2000, ping: 4000 };

/** One room's game, kept in memory only. */
export class Game {
  private readonly crews = [0, 1, 2, 3].map((crew) => ({ crew, points: 0, answers: 0 }));
  private readonly pupils = new Map<string, { crew: number; question: number; right: number }>();
  private shown = 0;

  join(pupil: string): void {
    const { size } = this.pupils;
    this.pupils.set(pupil, { crew: size % this.crews.length, question: size, right: 0 });
  }

  /** For the stage, unless it is as it was the last time. */
  news(): object | undefined {
    const answers = this.crews.reduce((sum, crew) => sum + crew.answers, 0);
    if (answers === this.shown) return undefined;
    this.shown = answers;
    return { answers, standings: this.crews };
  }

  console(): object[] {
    return [...this.pupils].map(([name, pupil]) => ({ name, present: true, ...pupil }));
  }

  answer(who: string, { id, picked }: Answer): object {
    const pupil = this.pupils.get(who);
    const crew = pupil && this.crews[pupil.crew];
    const asked = pupil && questions[pupil.question++ % questions.length];
    const next = pupil && questions[pupil.question % questions.length];
    if (!pupil || !crew || !asked || !next) return { id };
    const right = asked.correct.includes(asked.choices[picked] ?? "");
    pupil.right += Number(right);
    crew.points += Number(right);
    crew.answers++;
    const mark = { right, key: asked.correct, explanation: asked.explanation };
    return { id, mark, next: { text: next.text, choices: next.choices }, standings: this.crews };
  }
}
