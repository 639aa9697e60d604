// What the oldest browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import { oldest } from "./oldest.ts";

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A feature by its path in the data, such as "javascript.builtins.Array.at". */
export function feature(path: string): Identifier | undefined {
  let found: Identifier | undefined = data as unknown as Identifier;
  for (const name of path.split(".")) {
    found = found && Object.hasOwn(found, name) ? found[name] : undefined;
  }
  return found;
}

export function children(path: string): string[] {
  return Object.keys(feature(path) ?? {}).filter((name) => name !== "__compat");
}

/** Those of the oldest browsers that lack a feature. One that the data does not know, none lacks. */
export function lacking(path: string, floor = oldest): string[] {
  const versions = { ...floor, safari_ios: floor.safari, chrome_android: floor.chrome };
  const support = feature(path)?.__compat?.support;
  if (!support) return [];
  const release = (version: unknown) => Number.parseFloat(`${version}`.replace("≤", ""));
  const has = (browser: BrowserName, version: number) =>
    [support[browser] ?? []]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          !(flags || prefix || alternative_name) &&
          release(version_added) <= version &&
          !(release(version_removed) <= version),
      );
  return Object.entries(versions)
    .filter(([browser, version]) => !has(browser as BrowserName, version))
    .map(([browser]) => browser);
}

export const isTooNew = (path: string) => lacking(path).length > 0;
