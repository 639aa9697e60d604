// A school may serve the pages under a sub-path, which the server writes into each page's <base>.

export const root = (globalThis.document?.querySelector("base")?.getAttribute("href") ?? "/").slice(
  0,
  -1,
);

/** The address of one of the server's paths. */
export function at(path: string): string {
  return path.startsWith("/") ? root + path : path;
}

export function socketAddress(path: string): string {
  return location.origin.replace(/^http/, "ws") + at(path);
}

/** This page's own path, as the server knows it. */
export function here(): string {
  return location.pathname.slice(root.length);
}

/** This server over HTTPS, which it speaks on the same port. */
export function secureOrigin(): string {
  return `https://${location.hostname}:${location.port || 80}`;
}
