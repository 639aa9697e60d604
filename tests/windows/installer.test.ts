// The installer and the launcher, under the Wine that ./run test windows has started.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import JSZip from "jszip";
import { expect, onTestFinished, test } from "vitest";
import { filesIn } from "../../scripts/package/files.ts";
import { processes } from "../support/ai.ts";
import { scratch } from "../support/server.ts";

const appData = join(process.env.WINEPREFIX, "drive_c/users", userInfo().username, "AppData");
const installed = join(appData, "Local/Programs/Quiz Isles");
const data = join(appData, "Local/quizisles");
const shortcut = join(appData, "Roaming/Microsoft/Windows/Start Menu/Programs/Quiz Isles.lnk");
const entry = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\QuizIsles";
const env = {
  ...process.env,
  WINEDLLOVERRIDES: "vcruntime140,vcruntime140_1,msvcp140,msvcp140_1=",
};

const download = (ending) =>
  join(
    "dist",
    readdirSync("dist").find((name) => name.endsWith(ending)),
  );
const wine = (...words) => execFileSync("wine", words, { env, encoding: "utf8", stdio: "pipe" });
const install = () => wine(download("-setup.exe"), "/S");
const isServing = () => processes().some(({ command }) => command.includes("quizisles.exe start"));

/** Starts the launcher, and gives its exit status when it has gone. */
function launch(...options) {
  const words = [
    join(installed, "Quiz Isles.exe"),
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    ...options,
  ];
  const launcher = spawn("wine", words, { env, stdio: "ignore" });
  onTestFinished(() => void launcher.kill("SIGKILL"));
  return { launcher, status: once(launcher, "exit").then(([status]) => status) };
}

/** Makes the default browser note its addresses, and gives a function that waits for the next. */
function watchBrowser() {
  const browser = join(scratch(), "browser");
  writeFileSync(browser, '#!/bin/sh\necho "$1" >>"$0.log"', { mode: 0o755 });
  writeFileSync(`${browser}.log`, "");
  wine(
    "reg",
    "add",
    "HKCU\\Software\\Wine\\WineBrowser",
    "/v",
    "Browsers",
    "/d",
    `"${browser}"`,
    "/f",
  );
  let seen = 0;
  return async () => {
    const next = () => readFileSync(`${browser}.log`, "utf8").split("\n")[seen];
    await expect.poll(next).toContain("/teacher?token=");
    const link = new URL(next().replace("localhost", "127.0.0.1"));
    seen++;
    const [Cookie] = (await fetch(link, { redirect: "manual" })).headers.getSetCookie();
    return async (path, body?) => {
      const how = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
      const headers = { Cookie: Cookie.split(";")[0] };
      return (await fetch(`${link.origin}/api/v1${path}`, { ...how, headers })).json();
    };
  };
}

test("the zip holds what the installer installs, with licences and none of Microsoft's runtime", async () => {
  install();
  const zip = await JSZip.loadAsync(readFileSync(download(".zip")));
  const zipped = zip.filter((_, { dir }) => !dir).map(({ name }) => name.replace(/^.*?\//, ""));
  const files = filesIn(installed).map((path) => path.slice(installed.length + 1));
  expect(files.sort()).toEqual([...zipped, "Uninstall.exe"].sort());
  expect(zipped).toEqual(expect.arrayContaining(["Quiz Isles.exe", "bin/quizisles.exe"]));
  expect(zipped.filter((name) => /vcruntime|msvcp|ucrtbase|api-ms/i.test(name))).toEqual([]);
  const licences = readFileSync(join(installed, "licences/README.md"), "utf8");
  for (const name of ["icu", "openssl", "libzip", "giflib", "onnxruntime-cpp", "three"]) {
    expect(licences).toContain(`[${name}]`);
  }
  expect(readFileSync(shortcut, "latin1")).toContain("Quiz Isles.exe");
  const version = wine(join(installed, "bin/quizisles.exe"), "--version").trim();
  expect(wine("reg", "query", entry, "/v", "DisplayVersion")).toContain(version);
});

test("a second start opens the first, and the data outlasts an upgrade and uninstalling", async () => {
  rmSync(data, { recursive: true, force: true });
  install();
  const nextPage = watchBrowser();
  const first = launch();
  let dashboard = await nextPage();
  expect(await dashboard("/about")).toMatchObject({ system: "windows" });
  await dashboard("/classes", { name: "Élèves", names: "Zoé" });

  expect(await launch().status).toBe(0);
  dashboard = await nextPage();
  expect((await dashboard("/classes")).classes).toMatchObject([{ name: "Élèves" }]);

  const outdated = join(installed, "share/quizisles/web/assets/outdated.js");
  writeFileSync(outdated, "");
  install();
  expect([await first.status, isServing(), existsSync(outdated)]).toEqual([0, false, false]);
  // Only a server that has stopped in good order leaves no log beside its database.
  expect(existsSync(join(data, "quizisles.db-wal"))).toBe(false);
  const upgraded = launch();
  dashboard = await nextPage();
  expect((await dashboard("/classes")).classes).toMatchObject([{ name: "Élèves" }]);

  wine(join(installed, "Uninstall.exe"), "/S");
  expect(await upgraded.status).toBe(0);
  await expect.poll(() => existsSync(installed) || existsSync(shortcut)).toBe(false);
  await expect
    .poll(() => wine("reg", "query", entry.replace("\\QuizIsles", "")))
    .not.toContain("QuizIsles");
  expect(existsSync(join(data, "quizisles.db"))).toBe(true);
});

test("a data folder may have any letters in its name, and the server dies with the launcher", async () => {
  install();
  const nextPage = watchBrowser();
  const folder = join(scratch(), "Données d’Éloïse 李");
  const { launcher } = launch("--data", folder);
  const dashboard = await nextPage();
  expect((await dashboard("/backups", {})).backups).toHaveLength(1);
  expect(readdirSync(join(folder, "backups"))).toHaveLength(1);
  expect(isServing()).toBe(true);
  launcher.kill("SIGKILL");
  await expect.poll(isServing).toBe(false);
});
