import { useRef } from "react";
import { SoundButton } from "../../ui/asking/SoundButton.tsx";
import type { FormProps } from "../quiz/form.ts";
import { Typing } from "../quiz/Typing.tsx";

/** A device is silent until it is asked. The tap that plays the word also readies the box. */
export function Listening(props: FormProps) {
  const box = useRef<HTMLInputElement>(null);
  const { sound } = props.question;
  return (
    <>
      {sound && <SoundButton sound={sound} onTap={() => box.current?.focus()} />}
      <Typing {...props} box={box} />
    </>
  );
}
