import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/server.ts";

// A stand-in for an installer: it notes how it was called, and "installs" one program.
const installer = `#!/bin/sh
echo "\${0##*/} $1 $2" >> "$HOME/calls"
mkdir -p "$5/bin"
printf '#!/bin/sh\\necho installed' > "$5/bin/greet"
chmod +x "$5/bin/greet"
`;

/** A computer with only the basic tools, and a stand-in for micromamba's release page. */
async function bareComputer(checksum = createHash("sha256").update(installer).digest("hex")) {
  const home = scratch();
  const bin = join(home, "bin");
  mkdirSync(bin);
  const tools = "bash chmod curl cut dirname mkdir mv rm sha256sum touch uname";
  for (const tool of tools.split(" ")) {
    symlinkSync(`${execFileSync("sh", ["-c", `command -v ${tool}`])}`.trim(), join(bin, tool));
  }
  const asked = [];
  const page = createServer(({ url }, response) => {
    asked.push(url);
    response.end(url.endsWith(".sha256") ? `${checksum}\n` : installer);
  }).listen(0, "127.0.0.1");
  await once(page, "listening");
  onTestFinished(() => page.close());
  const release = `http://127.0.0.1:${page.address().port}`;
  const env = { HOME: home, PATH: bin, QUIZISLES_MICROMAMBA_RELEASE: release };
  const run = () =>
    new Promise((done) => {
      execFile(resolve("run"), ["exec", "greet"], { env }, (error, stdout, stderr) =>
        done({ failed: Boolean(error), stdout, stderr }),
      );
    });
  return { home, bin, asked, run, calls: () => readFileSync(join(home, "calls"), "utf8") };
}

test("with no installer, ./run fetches micromamba into its cache and installs once", async () => {
  const computer = await bareComputer();
  const first = await computer.run();
  expect(first).toMatchObject({ failed: false, stdout: "installed\n" });
  expect(first.stderr).toMatch(/Downloading micromamba.*Installing the compiler/s);
  expect(existsSync(join(computer.home, ".cache/quizisles/bin/micromamba"))).toBe(true);
  expect(await computer.run()).toEqual({ failed: false, stdout: "installed\n", stderr: "" });
  expect(computer.asked).toEqual([
    expect.stringMatching(/^\/micromamba-\w+-\w+$/),
    expect.stringMatching(/\.sha256$/),
  ]);
  expect(computer.calls()).toBe("micromamba env create\n");
});

test("a damaged download is never run", async () => {
  const computer = await bareComputer("0".repeat(64));
  expect(await computer.run()).toMatchObject({
    failed: true,
    stderr: expect.stringContaining("checksum is wrong"),
  });
  expect(existsSync(join(computer.home, "calls"))).toBe(false);
});

test.each(["micromamba", "mamba", "conda"])("%s on PATH is used as it is", async (name) => {
  const computer = await bareComputer();
  writeFileSync(join(computer.bin, name), installer, { mode: 0o755 });
  expect((await computer.run()).stdout).toBe("installed\n");
  expect([computer.calls(), computer.asked]).toEqual([`${name} env create\n`, []]);
});
