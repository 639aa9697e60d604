import { type ComponentType, lazy } from "react";
import { addTexts, type Texts } from "./language.ts";

const retryMs = 2000;

/** A part of a page, fetched with its texts when it is first shown. */
export function lazyPart<Props extends object>(
  fetchPart: () => Promise<[ComponentType<Props>, Record<string, Texts>]>,
) {
  return lazy(async (): Promise<{ default: ComponentType<Props> }> => {
    try {
      const [part, texts] = await fetchPart();
      await addTexts(texts);
      return { default: part };
    } catch {
      // A browser remembers a script that failed to load, until the page is loaded again.
      await new Promise((later) => setTimeout(later, retryMs));
      while (!(await fetch(location.href).catch(() => undefined))) {
        await new Promise((later) => setTimeout(later, retryMs));
      }
      location.reload();
      return { default: () => null };
    }
  });
}
