// Conda writes its environment's folder into libraries as it installs them. OpenSSL, Kerberos and
// libxml2 would look there for settings and plug-ins, and libcurl for certificate authorities.
import { readFileSync, writeFileSync } from "node:fs";
import { filesIn } from "./files.ts";

const systemAuthorities = "/etc/ssl/certs/ca-certificates.crt";

// The system's settings are written for its own builds of those libraries, so ours are given none.
const nowhere = "/nonexistent";

/** Rewrites every mention of the environment in a folder's files, and moves no other byte. */
export function relocate(folder: string, environment: string): void {
  const prefix = Buffer.from(environment).toString("latin1");
  const authorities = `${prefix}/ssl/cacert.pem`;
  if (authorities.length < systemAuthorities.length) {
    throw new Error(`The path ${environment} is too short to be rewritten.`);
  }
  for (const file of filesIn(folder)) {
    const rewritten = readFileSync(file, "latin1")
      .replaceAll(authorities, systemAuthorities.padEnd(authorities.length, "\0"))
      .replaceAll(prefix, nowhere.padEnd(prefix.length, "/"));
    writeFileSync(file, rewritten, "latin1");
  }
}
