import { useTranslation } from "react-i18next";

/** Turns the sign of the number, or of its power once one has been begun. */
function negated(typed: string): string {
  const at = typed.lastIndexOf("^") + 1;
  const rest = typed.slice(at);
  return typed.slice(0, at) + (rest.startsWith("-") ? rest.slice(1) : `-${rest}`);
}

const keys: { name: string; face?: string; press: (typed: string) => string }[] = [
  { name: "minus", face: "±", press: negated },
  { name: "fraction", face: "/", press: (typed) => `${typed}/` },
  { name: "space", press: (typed) => `${typed} ` },
  { name: "power", face: "×10ⁿ", press: (typed) => `${typed}×10^` },
];

/** What a phone's number pad lacks. They are the same for every question, so they tell nothing. */
export function NumberKeys({ typed, change }: { typed: string; change: (typed: string) => void }) {
  const { t } = useTranslation("controller");
  return (
    <div className="number-keys" dir="ltr">
      {keys.map(({ name, face, press }) => (
        <button
          key={name}
          type="button"
          className="button"
          aria-label={name === "power" ? `${face} ${t("quiz.power")}` : t(`quiz.${name}`)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => change(press(typed))}
        >
          {face ? <b>{face}</b> : t(`quiz.${name}`)}
        </button>
      ))}
    </div>
  );
}
