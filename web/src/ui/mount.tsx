import "@fontsource-variable/fredoka";
import "@fontsource-variable/nunito";
import "./base.css";
import i18next from "i18next";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { initReactI18next } from "react-i18next";
import common from "./en.json";
import { palette } from "./palette.ts";

/** Starts a page. `texts` holds its own i18next namespaces; every page also gets `common`. */
export function mount(page: ReactNode, texts: Record<string, object>): void {
  for (const [name, colour] of Object.entries(palette)) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  void i18next.use(initReactI18next).init({
    lng: "en",
    resources: { en: { common, ...texts } },
    defaultNS: "common",
    initAsync: false,
    // React escapes text itself. Values are never read as templates, whatever a pupil's name holds.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  document.documentElement.dir = i18next.dir();
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<StrictMode>{page}</StrictMode>);
}
