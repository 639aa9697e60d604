import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { keptPng } from "../support/files.ts";
import { Server, sums } from "../support/server.ts";

async function refusal(response) {
  const { status } = await response;
  return { status, ...(await (await response).json()) };
}

test("a fresh lesson holds a built-in set, so a room opens at once", async () => {
  const server = await Server.start();
  expect((await fetch(`${server.origin}/healthz`)).status).toBe(200);
  expect((await server.get("/config/get-questions/")).questions).toHaveLength(60);
  const { code } = await server.post("/rooms/");
  expect(code).toMatch(/^[A-Z]{6}$/);
  expect(await (await fetch(`${server.origin}/join/${code}`)).text()).toContain("<title>");
});

test("questions are replaced by an upload or a built-in set, and outlast a restart", async () => {
  const server = await Server.start();
  const lettered = { question: "2 × 2?", choiceA: "3", choiceB: "4", answer: "B" };
  await server.post("/config/confirm-questions", [lettered, ...sums(1)]);
  await server.kill();
  await server.launch();
  expect((await server.get("/config/get-questions")).questions).toEqual([
    { kind: "choice", text: "2 × 2?", choices: ["3", "4"], correct: ["4"], explanation: "" },
    ...sums(1),
  ]);
  const [{ id, title }] = (await server.get("/sets")).sets;
  expect(await server.post("/config/choose-set", { id })).toMatchObject({ set: id, title });
});

test("a malformed or oversized upload is refused by its cause and changes nothing", async () => {
  const server = await Server.start();
  const before = await server.get("/config/get-questions");
  const upload = (body) => refusal(server.request("POST", "/config/confirm-questions", body));
  expect(await upload('{"questions": [')).toMatchObject({
    status: 400,
    message: expect.stringContaining("not valid JSON"),
  });
  expect(await upload([...sums(2), { text: "No key", choices: ["a", "b"] }])).toMatchObject({
    status: 400,
    message: expect.stringContaining("Question 3"),
  });
  expect(await upload(" ".repeat(11 * 2 ** 20))).toMatchObject({
    status: 413,
    message: expect.stringContaining("10 MB"),
  });
  expect(await server.get("/config/get-questions")).toEqual(before);
});

test("settings that are left out keep their values, and faulty ones change nothing", async () => {
  const server = await Server.start();
  await server.post("/config/set-config", { teamMode: "COOP", timeLimit: 20 });
  const config = await server.post("/config/set-config", { quizMode: "TIME_RUSH", boardNumber: 3 });
  expect(config).toMatchObject({ teamMode: "COOP", timeLimit: 20, quizMode: "TIME_RUSH" });
  for (const change of [{ numberOfPlayers: 7 }, { timeLimit: 0 }, { teamMode: "SOLO" }, [1]]) {
    const { status, message } = await refusal(server.request("POST", "/config/set-config", change));
    expect([status, typeof message]).toEqual([400, "string"]);
  }
  expect(await server.get("/config/get-config")).toEqual(config);
  const stage = await Client.stage(server, (await server.post("/rooms")).code);
  expect(stage.messages[0].stage.board.tiles.length).toBeGreaterThan(70);
  expect(stage.view.boss.health).toBe(60);
});

test("a missing board falls back to the default, and the teacher is told", async () => {
  const server = await Server.start();
  const notice = expect.stringContaining("no board 9");
  expect(await server.post("/config/set-config", { boardNumber: 9 })).toMatchObject({
    boardNumber: 1,
    notice,
  });
  expect(await server.post("/rooms")).toMatchObject({ notice });
});

test("a teacher's own board is played on, unless it is faulty or has too few homes", async () => {
  const server = await Server.start();
  const tiles = [
    { x: 0, z: 0, type: "home", homePlayerID: 0, connections: ["east"] },
    { x: 1, z: 0, type: "home", homePlayerID: 1, connections: ["west"] },
  ];
  const upload = (board) => refusal(server.request("POST", "/config/confirm-board", board));
  expect((await upload({ tiles })).message).toContain("too few homes");
  expect((await upload({ tiles: tiles.slice(1) })).message).toContain("x 1, z 0 links west");
  await server.post("/config/set-config", { numberOfPlayers: 2 });
  expect(await upload({ tiles })).toMatchObject({ status: 200, boardNumber: 4 });
  const stage = await Client.stage(server, (await server.post("/rooms")).code);
  expect(stage.messages[0].stage.board.tiles).toHaveLength(2);
});

test.each(["background", "quiz-background"])(
  "the %s is kept, and a file that is no picture does not replace it",
  async (name) => {
    const server = await Server.start();
    const upload = (bytes) => {
      const form = new FormData();
      form.append("note", "first");
      form.append("file", new Blob([bytes]), "sea.png");
      return server.request("POST", `/config/confirm-${name}`, form);
    };
    const download = () => server.request("GET", `/config/get-${name}-image`);
    const picture = Buffer.from(keptPng().split(",")[1], "base64");
    expect((await download()).status).toBe(404);
    expect((await upload(picture)).status).toBe(200);
    expect((await refusal(upload("<svg onload=alert(1)>"))).message).toContain("not a PNG");
    const response = await download();
    expect(response.headers.get("content-type")).toBe("image/png");
    expect(Buffer.from(await response.arrayBuffer())).toEqual(picture);
  },
);

test("an erased game is gone, and its pupils are told", async () => {
  const server = await Server.start();
  const code = await server.openRoom();
  const pupil = await Client.join(server, code, "Bo");
  expect((await server.get("/rooms")).rooms).toMatchObject([{ code, pupils: 1, status: "lobby" }]);
  await server.call("DELETE", `/rooms/${code}`);
  await expect.poll(() => pupil.messages.at(-1).cause).toBe("not-found");
  expect((await server.request("GET", `/rooms/${code}/report`)).status).toBe(404);
  expect((await server.get("/rooms")).rooms).toEqual([]);
});
