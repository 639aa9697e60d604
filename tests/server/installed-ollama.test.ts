import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  facts,
  install,
  jobWhen,
  processes,
  runJob,
  scriptedModel,
  writing,
} from "../support/ai.ts";
import { hurry, onWindows, program, Server, scratch } from "../support/server.ts";

/** A folder, and an environment in which a program in it is installed. */
function installing() {
  const folder = scratch();
  return {
    folder,
    env: onWindows ? { WINEPATH: `Z:${folder}` } : { PATH: folder },
  };
}

function putStandIn(folder) {
  if (onWindows) return cpSync("build/windows/bin/stand_in_ollama.exe", join(folder, "ollama.exe"));
  const script = "#!/bin/sh\n/usr/bin/env\n/bin/sleep 600";
  writeFileSync(join(folder, "ollama"), script, { mode: 0o755 });
}

test("an installed Ollama is started privately, is given the model, and dies with the server", async () => {
  const { folder, env } = installing();
  const server = await Server.start(hurry, { env: { ...env, SCHOOL_PASSWORD: "kept from it" } });
  putStandIn(folder);
  const model = install(server.models, "babbler.gguf");
  const job = await server.post("/ai/jobs", writing(1));

  const file = join(server.data, "ollama/log.txt");
  const log = () => (existsSync(file) ? readFileSync(file, "utf8") : "");
  await expect.poll(log).toContain("OLLAMA_HOST=127.0.0.1:");
  await scriptedModel(facts, { port: Number(log().match(/OLLAMA_HOST=.*:(\d+)/)[1]) });
  expect((await jobWhen(server, job)).questions).toMatchObject([{ text: facts[0].question }]);
  expect(log()).toContain("OLLAMA_NO_CLOUD=1");
  expect(log()).not.toContain("SCHOOL_PASSWORD");

  const blobs = join(server.data, "ollama/models/blobs");
  const given = () => readdirSync(blobs).map((name) => readFileSync(join(blobs, name)));
  expect(given().map((bytes) => bytes.equals(readFileSync(model)))).toEqual([true]);
  const name = folder.split("/").at(-1);
  const running = () => processes().filter(({ command }) => command.includes(name));
  expect(running()).not.toEqual([]);
  await server.kill("SIGKILL");
  await expect.poll(running).toEqual([]);

  await server.launch();
  await server.call("DELETE", "/ai/models/babbler.gguf");
  expect(given()).toEqual([]);
});

test.skipIf(onWindows)(
  "the bundled Ollama takes over from an installed one that fails",
  async () => {
    const { folder, env } = installing();
    writeFileSync(join(folder, "ollama"), '#!/bin/sh\n: >"$0.tried"', { mode: 0o755 });
    const server = await Server.start(hurry, { env });
    install(server.models, "babbler.gguf");
    expect((await runJob(server, writing(1, { item: "leaf" }))).state).toBe("done");
    expect(existsSync(join(folder, "ollama.tried"))).toBe(true);
  },
);

test("with no Ollama, the models and a job say where to get it, until it is installed", async () => {
  const { folder, env } = installing();
  const server = await Server.start(hurry, { env });
  if (!onWindows) {
    rmSync(join(server.folder, "libexec"));
    cpSync(
      join(program, "../../libexec/quizisles-ai"),
      join(server.folder, "libexec/quizisles-ai"),
    );
  }
  install(server.models, "babbler.gguf");
  expect((await server.get("/ai/models")).missing).toContain("ollama");
  expect((await runJob(server, writing(1))).message).toContain("https://ollama.com/download");
  putStandIn(folder);
  expect((await server.get("/ai/models")).missing).not.toContain("ollama");
});
