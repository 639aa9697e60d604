import { type ComponentType, lazy } from "react";
import { addTexts } from "../ui/language.ts";

const retryMs = 2000;

/** A part of the isles, fetched with their shared texts when it is first shown. */
export function lazyIsle<Props extends object>(
  fetchCode: () => Promise<{ default: ComponentType<Props> }>,
) {
  return lazy(async (): Promise<{ default: ComponentType<Props> }> => {
    try {
      const [code, { texts }] = await Promise.all([fetchCode(), import("./frame/texts.ts")]);
      await addTexts({ isles: texts });
      return code;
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
