import { Square, SquareCheckBig } from "lucide-react";
import { type CSSProperties, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { kinds } from "../../ui/kinds.ts";
import { useSeatDraft } from "../seat.ts";
import { usePicking } from "../usePicking.ts";
import type { FormProps } from "./form.ts";
import { isLate, Late } from "./Late.tsx";
import { ChoiceLabel, choiceStyle, choicesClass, shownChoices } from "./parts.tsx";
import { Typing } from "./Typing.tsx";

export function AnswerForm(props: FormProps) {
  if (isLate(props.question)) return <Late part="form" {...props} />;
  const Form = kinds[props.question.kind].giving === "pick" ? Picking : Typing;
  return <Form {...props} />;
}

function Picking({ asking, question, answer, sent }: FormProps) {
  const { t } = useTranslation("controller");
  const { kind, choices } = question;
  const shown = shownChoices(question);
  const { several } = kinds[kind];
  const [draft, setPicked] = useSeatDraft<number[]>("picked", `${asking} ${question.text}`, []);
  const picked = draft.filter((position) => shown.includes(position));
  const pick = (position: number) => {
    if (sent || !shown.includes(position)) return;
    if (!several) return answer({ picked: [position], typed: "" });
    setPicked(shown.filter((each) => picked.includes(each) !== (each === position)));
  };
  const ready = usePicking(choices.length, pick);
  const sendable = ready && picked.length > 0 && !sent;
  const send = () => answer({ picked, typed: "" });
  useEffect(() => {
    if (!sendable) return;
    // Enter still presses what Tab has reached, unless that is a choice that is picked already.
    const press = (event: KeyboardEvent) => {
      const other = ":is(button, a, select):not(.choice[aria-pressed=true])";
      if (event.key !== "Enter" || document.activeElement?.matches(other)) return;
      event.preventDefault();
      send();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <>
      {several && <p className="progress">{t("quiz.pickAll")}</p>}
      <div
        className={`${choicesClass(question)} grow`}
        style={{ "--count": shown.length } as CSSProperties}
      >
        {shown.map((position) => (
          <button
            key={position}
            type="button"
            className="button choice"
            style={choiceStyle(position)}
            disabled={!ready || Boolean(sent)}
            aria-pressed={several ? picked.includes(position) : sent?.picked.includes(position)}
            // A click leaves the focus alone, so that Enter sends and does not pick this again.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(position)}
          >
            <ChoiceLabel question={question} position={position} />
            {several && (picked.includes(position) ? <SquareCheckBig /> : <Square />)}
          </button>
        ))}
      </div>
      {several && (
        <button type="button" className="button go pinned" disabled={!sendable} onClick={send}>
          {t("quiz.send")}
        </button>
      )}
    </>
  );
}
