export const codeLengths = { code: 6, card: 5, handover: 5 };

/** A code as it was meant, whatever its case, spacing or keyboard width. */
export function cleanCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** The code in an address such as /join/ABCDEF, or "" if there is none. */
export function codeInPath(path: string): string {
  const [, typed = ""] = /^\/join\/([^/]*)/i.exec(path) ?? [];
  return cleanCode(typed.replace(/%[0-9a-f]{2}/gi, ""));
}
