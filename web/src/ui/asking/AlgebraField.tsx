import { ArrowLeft, ArrowRight, Delete, Keyboard } from "lucide-react";
import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { longestChoice } from "../../api/limits.ts";
import { Algebra } from "./Algebra.tsx";
import { erasing, lettersFor, moving, type Press, typing } from "./keypad.ts";
import "./keypad.css";

interface Key {
  face: ReactNode;
  press: Press;
  /** For one whose face a screen reader could not say. */
  name?: string;
}

const plain = (faces: string[]): Key[] => faces.map((face) => ({ face, press: typing(face) }));
const sign = (name: string, face: ReactNode, typed: string): Key => ({
  name,
  face,
  press: typing(typed),
});
const power = (exponent: string) => <span className="raised" data-exponent={exponent} />;

/** Four rows of six, below the letters. */
const keys: Key[] = [
  ...plain([..."789"]),
  sign("open", "(", "("),
  sign("close", ")", ")"),
  { name: "erase", face: <Delete />, press: erasing },
  ...plain([..."456"]),
  sign("times", "×", "×"),
  sign("over", "/", "/"),
  sign("squared", power("2"), "²"),
  ...plain([..."123"]),
  sign("plus", "+", "+"),
  sign("minus", "−", "-"),
  sign("power", power("n"), "^"),
  ...plain(["0"]),
  sign("point", ".", "."),
  sign("pi", "π", "π"),
  sign("root", "√", "√("),
  { name: "left", face: <ArrowLeft />, press: moving(-1) },
  { name: "right", face: <ArrowRight />, press: moving(1) },
];

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  value: string;
  onChange: (value: string) => void;
  /** The question, whose letters are offered. */
  about: string;
  /** In place of the algebra as the server reads it. */
  preview?: ReactNode;
  /** Stands beside the preview, where a small screen still has room. */
  beside?: ReactNode;
  /** Shown between the box and its keys. */
  children?: ReactNode;
}

/** A box for algebra, with a preview and a keypad. A real keyboard types in it too. */
export function AlgebraField({
  value,
  onChange,
  about,
  preview,
  beside,
  children,
  ...input
}: Props) {
  const { t } = useTranslation("asking");
  const ref = useRef<HTMLInputElement>(null);
  // The device's own keyboard would cover the keypad, so it waits to be asked for.
  const [ownKeyboard, setOwnKeyboard] = useState(false);
  const press = (key: Key, box: HTMLInputElement) => {
    const { selectionStart, selectionEnd } = box;
    const line = key.press({ text: value, start: selectionStart ?? 0, end: selectionEnd ?? 0 });
    if (line.text.length > longestChoice) return;
    flushSync(() => onChange(line.text));
    box.setSelectionRange(line.start, line.end);
  };
  const switchKeyboard = () => {
    ref.current?.blur();
    flushSync(() => setOwnKeyboard(!ownKeyboard));
    ref.current?.focus();
  };
  const button = (key: Key, kind: string) => (
    <button
      key={key.name ?? `${key.face}`}
      type="button"
      className="button"
      data-key={kind}
      tabIndex={-1}
      aria-label={key.name && t(`key.${key.name}`)}
      onClick={() => ref.current && press(key, ref.current)}
    >
      {key.face}
    </button>
  );
  return (
    <>
      <div className="algebra">
        <input
          ref={ref}
          type="text"
          dir="ltr"
          inputMode={ownKeyboard ? "text" : "none"}
          value={value}
          onChange={({ target }) => onChange(target.value)}
          maxLength={longestChoice}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          {...input}
        />
        <p className="algebra-preview">
          {value.trim() ? (preview ?? <Algebra typed={value} />) : <small>{t("preview")}</small>}
        </p>
        {beside}
      </div>
      {children}
      {/* The box keeps the focus, and so its caret. */}
      <fieldset
        className="keypad"
        dir="ltr"
        aria-label={t("keypad")}
        onMouseDown={(event) => event.preventDefault()}
      >
        {plain(lettersFor(about)).map((key) => button(key, "letter"))}
        <button
          type="button"
          className="button"
          tabIndex={-1}
          aria-label={t("key.keyboard")}
          aria-pressed={ownKeyboard}
          onClick={switchKeyboard}
        >
          <Keyboard />
        </button>
        {keys.map((key) => button(key, key.name ? "sign" : "digit"))}
      </fieldset>
    </>
  );
}
