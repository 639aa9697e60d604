import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { expect, onTestFinished } from "vitest";
import { descendants } from "../support/ai.ts";
import { hurry, Server, scratch } from "../support/server.ts";

/** Unpacks the archive into a new folder, whose name has a space. */
export function unpack() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "quiz isles ")));
  const archives = readdirSync("dist").filter((name) => name.includes("-linux-"));
  expect(archives).toEqual([expect.stringMatching(/^quizisles-[\d.]+-linux-\w+\.tar\.gz$/)]);
  execFileSync("tar", ["-xzf", join("dist", archives[0]), "-C", folder]);
  const name = basename(archives[0], ".tar.gz");
  expect(readdirSync(folder)).toEqual([name]);
  return { top: join(folder, name), remove: () => rmSync(folder, { recursive: true }) };
}

/** Serves from an unpacked archive, through a link to its program from a folder with nothing else. */
export async function serve(top) {
  const server = new Server(scratch(), hurry);
  for (const built of ["bin/quizisles", "libexec", "share"]) {
    rmSync(join(server.folder, built), { recursive: true });
  }
  symlinkSync(join(top, "bin/quizisles"), join(server.folder, "bin/quizisles"));
  onTestFinished(() => server.kill());
  await server.launch();
  return server;
}

const glibc = /^(ld-linux.*|lib(c|dl|m|pthread|resolv|rt|nss_\w+))\.so[.\d]*$/;

/** The code that a server and all its children have loaded, apart from glibc's and the shell's. */
export function loadedCode(server, top) {
  const ids = [server.process.pid, ...descendants(server.process.pid).map(({ id }) => id)];
  const paths = ids
    .filter((id) => realpathSync(`/proc/${id}/exe`) !== realpathSync("/bin/sh"))
    .flatMap((id) => [...readFileSync(`/proc/${id}/maps`, "utf8").matchAll(/ r-xp [^/\n]*(\/.*)/g)])
    .map(([, path]) => path)
    .filter((path) => !glibc.test(basename(path)));
  return {
    inside: paths.filter((path) => path.startsWith(`${top}/`)).map((path) => relative(top, path)),
    outside: paths.filter((path) => !path.startsWith(`${top}/`)),
  };
}
