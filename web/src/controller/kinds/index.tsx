import { useEffect } from "react";
import type { MyAnswer, QuestionView } from "../../api/protocol.ts";
import { prepareAlgebra } from "../../ui/asking/Algebra.tsx";
import { SoundButton, soundAddress } from "../../ui/asking/SoundButton.tsx";
import { asking } from "../../ui/asking/texts.ts";
import type { FormProps } from "../quiz/form.ts";
import { Arranging } from "./Arranging.tsx";
import { Expressing, Wanted } from "./Expressing.tsx";
import { Listening } from "./Listening.tsx";
import { Pairing } from "./Pairing.tsx";
import { GivenParts, MarkedParts, UnansweredParts } from "./Parts.tsx";
import "./kinds.css";

export const texts = { asking };

export type PartProps =
  | { part: "ahead"; questions: QuestionView[] }
  | ({ part: "form" } & FormProps)
  | { part: "unanswered" | "marked"; question: QuestionView }
  | { part: "given"; question: QuestionView; answer: MyAnswer };

/** Fetches what the questions in hand will need. Each is asked for again when it is shown. */
function Ahead({ questions }: { questions: QuestionView[] }) {
  const hasAlgebra = questions.some(({ kind }) => kind === "expression");
  const sounds = questions.flatMap(({ sound }) => sound ?? []).join(" ");
  useEffect(() => {
    if (hasAlgebra) prepareAlgebra().catch(() => {});
  }, [hasAlgebra]);
  useEffect(() => {
    for (const sound of sounds.split(" ").filter(Boolean)) {
      fetch(soundAddress(sound))
        .then((response) => response.blob())
        .catch(() => {});
    }
  }, [sounds]);
  return null;
}

function Form(props: FormProps) {
  const { kind, form } = props.question;
  if (form === "pair") return <Pairing {...props} />;
  if (kind === "listen") return <Listening {...props} />;
  return kind === "expression" ? <Expressing {...props} /> : <Arranging {...props} />;
}

/** All of this folder is behind one component, so that once it has come no part waits again. */
export function Part(props: PartProps) {
  if (props.part === "ahead") return <Ahead {...props} />;
  if (props.part === "form") return <Form {...props} />;
  if (props.part === "given") return <GivenParts {...props} />;
  const { sound, choices } = props.question;
  if (sound) return <SoundButton sound={sound} />;
  if (choices.length === 0) return <Wanted question={props.question} />;
  return props.part === "marked" ? <MarkedParts {...props} /> : <UnansweredParts {...props} />;
}
