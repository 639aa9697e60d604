import type { Plugin } from "vite";
import { oldest, oldestForDashboard, type Versions } from "./oldest.ts";

const words = [
  "This browser is too old. Update it, or use another device.",
  "Ce navigateur est trop ancien. Il faut le mettre à jour, ou changer d’appareil.",
  "Este navegador es demasiado antiguo. Actualízalo o usa otro dispositivo.",
  "هذا المتصفح قديم جدًا. حدّثه، أو استخدم جهازًا آخر.",
];

// The first came with Safari 15 and Chrome 88, and the second with Safari 15.4.
const ofAnyPage = "(aspect-ratio: 1)";
const ofDashboard = `(${ofAnyPage} and selector(:focus-visible))`;

function style({ chrome, safari, firefox }: Versions, sign: string): string {
  const lines = [...words, `Chrome ${chrome}+, Safari ${safari}+, Firefox ${firefox}+`];
  return `
body::before {
  content: "${lines.join("\\A\\A ")}";
  display: block; padding: 32px; font: 20px sans-serif; white-space: pre-line; unicode-bidi: plaintext;
}
@supports ${sign} { body::before { content: none } }
@supports not ${sign} { body > #root { display: none } }
`;
}

/** Gives each page words for a browser that is too old. They are CSS, since it may run no script. */
export function tooOldNotice(): Plugin {
  return {
    name: "too-old-notice",
    transformIndexHtml(_, { path }) {
      const children =
        path === "/teacher.html"
          ? style(oldestForDashboard, ofDashboard)
          : style(oldest, ofAnyPage);
      return [{ tag: "style", children, injectTo: "head" }];
    },
  };
}
