import { useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../api/address.ts";
import type { Illustration, Key, QuestionView } from "../api/protocol.ts";
import { hasMaths, type Stretch, stretchesOf, withoutMarks } from "./maths.ts";

let typesetter: typeof import("./typeset.ts") | undefined;

// KaTeX is larger than the rest of a controller, so it waits for a question that needs it.
async function loadTypesetter(): Promise<void> {
  typesetter ??= await import("./typeset.ts").catch(() => undefined);
}

function Maths({ source, tex = "", display = false }: Stretch) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    let wanted = true;
    const draw = () => wanted && typesetter?.typeset(element, tex, display);
    element.textContent = source;
    if (typesetter) draw();
    else void loadTypesetter().then(draw);
    return () => {
      wanted = false;
    };
  }, [source, tex, display]);
  return <span ref={ref} className="maths" dir="ltr" />;
}

/** Any text of a question. It is never read as HTML. */
export function Prose({ text }: { text: string }) {
  return [...stretchesOf(text).entries()].map(([place, stretch]) =>
    stretch.tex === undefined ? stretch.source : <Maths key={place} {...stretch} />,
  );
}

const retryMs = 3000;

/** A question may be unanswerable without its picture, so one that fails is asked for again. */
export function Picture({ picture }: { picture?: Illustration }) {
  const { t } = useTranslation();
  if (!picture) return null;
  return (
    <img
      className="illustration"
      src={at(`/pictures/${picture.id}`)}
      alt={picture.alt || t("picture")}
      onError={({ currentTarget: image }) =>
        setTimeout(() => image.isConnected && image.setAttribute("src", image.src), retryMs)
      }
    />
  );
}

interface Choices {
  choices: string[];
  choicePictures?: string[];
}

/** The picture that stands for a choice. Its name could give the answer away, so it is only its alt text. */
export function pictureOf(question: Choices, position: number): Illustration | undefined {
  const id = question.choicePictures?.[position];
  return id ? { id, alt: withoutMarks(question.choices[position] ?? "") } : undefined;
}

/** Fetches what a question will need, in case the Wi-Fi has stalled by its turn. */
export function prepare(question: QuestionView): void {
  const { text, choices, picture, choicePictures = [], rows = [] } = question;
  for (const id of [picture?.id, ...choicePictures]) {
    if (id) new Image().src = at(`/pictures/${id}`);
  }
  if ([text, ...choices, ...rows].some(hasMaths)) void loadTypesetter();
}

export function withUnit(number: string, unit?: string): string {
  if (unit === "£" || unit === "$") return unit + number;
  return unit ? number + (unit === "°" ? "" : " ") + unit : number;
}

/** The right answers, each with how far out it may be, and in what unit. */
export function withTolerance(
  { answers, tolerance }: Pick<Key, "answers" | "tolerance">,
  unit?: string,
): string[] {
  return answers.map((answer) => withUnit(tolerance ? `${answer} ± ${tolerance}` : answer, unit));
}
