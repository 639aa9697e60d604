import type { ComponentType } from "react";
import { lazyPart } from "../ui/lazy.ts";

/** A part of the isles, fetched with their shared texts when it is first shown. */
export function lazyIsle<Props extends object>(
  fetchCode: () => Promise<{ default: ComponentType<Props> }>,
) {
  return lazyPart<Props>(async () => {
    const [code, { texts }] = await Promise.all([fetchCode(), import("./frame/texts.ts")]);
    return [code.default, { isles: texts }];
  });
}
