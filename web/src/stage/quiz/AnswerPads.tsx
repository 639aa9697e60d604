import { BellRing, Check } from "lucide-react";
import { Fragment, type KeyboardEvent } from "react";
import type { Entrant, PieceId, QuestionView, QuizView } from "../../api/protocol.ts";
import { promptsOf } from "../../ui/asking/arranging.ts";
import { choiceColours } from "../../ui/crews.ts";
import { type Giving, kinds } from "../../ui/kinds.ts";
import { typingLanguage } from "../../ui/language.ts";
import { askedIn } from "../../ui/slots.ts";
import { useDraft } from "../../ui/useDraft.ts";
import { useOrders } from "../data/orders.ts";
import { letterOf, tint, useStage, variables } from "../data/room.ts";
import { Emblem } from "../parts/Portrait.tsx";
import { useReadyFocus } from "../parts/useReadyFocus.ts";
import { Standing } from "./Entrants.tsx";
import { PartsPad } from "./PartsPad.tsx";
import { type PadProps, Send, submit } from "./pad.tsx";
import type { Answering } from "./useAnswering.ts";

/** While the focus is in a crew's row, a letter on the keyboard presses that letter. */
function Letters({ crew, who, asking, question, onAnswer }: PadProps) {
  const { t } = useStage();
  const [picked, setPicked] = useDraft<number[]>(`picked.${crew}`, asking, []);
  const multi = kinds[question.kind].several;
  const letters = question.choices.map((_, position) => letterOf(position));
  function pick(position: number): void {
    const others = picked.filter((each) => each !== position);
    if (multi) setPicked(others.length < picked.length ? others : [...picked, position]);
    else onAnswer([position], "");
  }
  function press(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const position = letters.indexOf(event.key.toUpperCase());
    const sends = multi && event.key === "Enter" && picked.length > 0;
    if (position < 0 && !sends) return;
    event.preventDefault();
    if (sends) onAnswer(picked, "");
    else pick(position);
  }
  return (
    <form onKeyDown={press} onSubmit={submit(() => onAnswer(picked, ""))}>
      {letters.map((letter, position) => (
        <button
          key={letter}
          type="button"
          aria-label={t("pad.letter", { who, letter })}
          aria-pressed={multi ? picked.includes(position) : undefined}
          style={variables({ face: `var(--${choiceColours[position % choiceColours.length]})` })}
          onClick={() => pick(position)}
        >
          {letter}
        </button>
      ))}
      {multi && <Send who={who} disabled={picked.length === 0} />}
    </form>
  );
}

function Field({ crew, who, asking, question, onAnswer }: PadProps) {
  const { t } = useStage();
  const [typed, setTyped] = useDraft(`typed.${crew}`, asking, "");
  return (
    <form onSubmit={submit(() => onAnswer([], typed))}>
      <input
        aria-label={t("pad.typed", { who })}
        dir={question.kind === "expression" ? "ltr" : "auto"}
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Send who={who} disabled={typed.trim() === ""} />
    </form>
  );
}

interface Props {
  quiz: QuizView;
  /** Among the questions that are not void. */
  place: number;
  send: Answering;
  /** Where it is given, an answer that is in can be keyed in again. */
  mend?(crew: PieceId): void;
}

const forms = { pick: Letters, type: Field, arrange: PartsPad } satisfies Record<Giving, unknown>;

function Pad({ entrant, quiz, place, send, mend }: Props & { entrant: Entrant }) {
  const { t, code, view, settings, crewName } = useStage();
  const { actFor } = useOrders();
  const { crew, answers, expected, lockedOut } = entrant;
  const who = crewName(crew);
  const asked = askedIn(quiz)[place];
  if (mend && answers > place) {
    return (
      <button
        key="done"
        type="button"
        className="pad-pass"
        data-done
        aria-label={t("pad.changeFor", { who })}
        onClick={() => mend(crew)}
      >
        <Check aria-hidden /> {t("pad.change")}
      </button>
    );
  }
  if (!asked || lockedOut || expected === 0 || answers > place) {
    return <Standing entrant={{ ...entrant, answers: expected }} quiz={quiz} />;
  }
  if (settings.quizMode === "buzz" && !(quiz.step === "buzzed" && quiz.buzzer?.crew === crew)) {
    return (
      <button
        type="button"
        className="pad-buzz"
        aria-label={t("pad.buzzFor", { who })}
        disabled={quiz.step !== "open"}
        onClick={() => actFor(crew, { type: "buzz", quiz: quiz.id })}
      >
        <BellRing aria-hidden /> {t("pad.buzz")}
      </button>
    );
  }
  const { slot, question } = asked;
  const Form = forms[kinds[question.kind].giving];
  const answer = (picked: number[], typed: string) =>
    send(crew, { type: "answer", quiz: quiz.id, slot, picked, typed, language: typingLanguage() });
  const asking = `${code} ${quiz.id} ${slot} ${question.text}`;
  return (
    // Each question has new controls, so the focus never rests on the last one's Pass.
    <Fragment key={slot}>
      <Form {...{ crew, who, asking, question }} onAnswer={answer} />
      {settings.quizMode !== "buzz" && !view.led && (
        <button
          type="button"
          className="pad-pass"
          aria-label={t("pad.passFor", { who })}
          onClick={() => send(crew, { type: "pass", quiz: quiz.id, slot })}
        >
          {t("pad.pass")}
        </button>
      )}
    </Fragment>
  );
}

/** How many keys wide a crew's pad is. */
function widthOf(question: QuestionView): number {
  const { giving, several } = kinds[question.kind];
  if (giving === "arrange") return promptsOf(question).length + 1;
  return (question.choices.length || 4) + (several ? 1 : 0);
}

/** In one-screen play, where the teacher gives each crew's answer to the question at `place`. */
export function AnswerPads({ quiz, place, send, mend }: Props) {
  const { t, view, crewName } = useStage();
  const list = useReadyFocus();
  const question = askedIn(quiz)[place]?.question;
  const keys = question ? widthOf(question) : 4;
  const columns = keys > 3 || quiz.entrants.length === 4 ? 2 : 3;
  return (
    <ul ref={list} className="pads" aria-label={t("pad.label")} style={variables({ columns })}>
      {quiz.entrants.map((entrant) => (
        <li key={entrant.crew} style={tint(entrant.crew, view)}>
          <Emblem piece={entrant.crew} size="1.3em" />
          <span className="entrant-name">{crewName(entrant.crew)}</span>
          <Pad entrant={entrant} quiz={quiz} place={place} send={send} mend={mend} />
        </li>
      ))}
    </ul>
  );
}
