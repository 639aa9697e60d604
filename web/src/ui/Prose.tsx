import { useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../api/address.ts";
import type { Illustration, Key, QuestionView } from "../api/protocol.ts";
import { hasMaths, type Stretch, stretchesOf } from "./maths.ts";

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

export function Picture({ picture }: { picture?: Illustration }) {
  const { t } = useTranslation();
  if (!picture) return null;
  return (
    <img
      className="illustration"
      src={at(`/pictures/${picture.id}`)}
      alt={picture.alt || t("picture")}
    />
  );
}

/** Fetches what a question will need, in case the Wi-Fi has stalled by its turn. */
export function prepare({ text, choices, picture }: QuestionView): void {
  if (picture) new Image().src = at(`/pictures/${picture.id}`);
  if ([text, ...choices].some(hasMaths)) void loadTypesetter();
}

/** The right answers, each with how far out it may be. */
export function withTolerance({
  answers,
  tolerance,
}: Pick<Key, "answers" | "tolerance">): string[] {
  return answers.map((answer) => (tolerance ? `${answer} ± ${tolerance}` : answer));
}
