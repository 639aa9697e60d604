import "./at.ts";
import "@fontsource-variable/baloo-bhaijaan-2";
import "@fontsource-variable/fredoka";
import "@fontsource-variable/nunito";
import "./base.css";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { stopEchoes } from "./echoes.ts";
import en from "./en.json";
import { FaultBoundary } from "./FaultBoundary.tsx";
import { startTranslating, type Texts } from "./language.ts";
import { palette } from "./palette.ts";

/** Starts a page. `texts` holds its own i18next namespaces; every page also gets `common`. */
export async function mount(page: ReactNode, texts: Record<string, Texts>): Promise<void> {
  stopEchoes();
  for (const [name, colour] of Object.entries(palette)) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  await startTranslating({
    common: { en, others: import.meta.glob("./{fr,es,ar}.json") },
    ...texts,
  });
  const root = document.getElementById("root");
  if (root)
    createRoot(root).render(
      <StrictMode>
        <FaultBoundary>{page}</FaultBoundary>
      </StrictMode>,
    );
}
