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

export const questions: Question[] = JSON.parse(
  readFileSync("content/questions/science.json", "utf8"),
).questions.filter(({ kind }: { kind: string }) => kind === "choice");

/** One room's game, kept in memory only. */
export class Game {
  private readonly crews = [0, 1, 2, 3].map((crew) => ({ crew, points: 0, answers: 0 }));
  private readonly pupils = new Map<string, { crew: number; question: number; right: number }>();

  join(pupil: string): void {
    const { size } = this.pupils;
    this.pupils.set(pupil, { crew: size % this.crews.length, question: size, right: 0 });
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
