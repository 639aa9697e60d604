import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { Server } from "../support/server.ts";

test("next takes a led class one step on from the lobby, and a restart returns to the step", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "led", quizMode: "BUZZ", breaks: ["duel"] });
  const bo = await Client.join(server, code, "Bo");
  const next = () => server.post(`/rooms/${code}/next`);
  expect(await next()).toEqual({});
  await bo.until((view) => view.quiz);
  expect(bo.view).toMatchObject({ pace: "led", led: { number: 1, count: 60 } });
  expect(bo.view.bell).toBeUndefined();
  expect((await bo.move(bo.answerMove())).type).toBe("ack");

  for (const step of ["open", "counted", "revealed"]) {
    const before = (await Client.stage(server, code)).view.quiz;
    expect(before.step).toBe(step);
    expect(JSON.stringify(before).includes("Put a one")).toBe(step === "revealed");
    await server.kill();
    await server.launch();
    await bo.open();
    expect((await Client.stage(server, code)).view.quiz).toEqual(before);
    await next();
    await bo.until((view) => !view.paused);
    await next();
  }
  await bo.until((view) => view.led.number === 2);
  expect(bo.view.crews[0].points).toBe(100);
});

test("only the room's teacher can lead it, and settings are held to their limits", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "led" });
  const colleague = await server.addTeacher("Otter");
  expect((await colleague.request("POST", `/rooms/${code}/next`)).status).toBe(404);
  await expect(server.post("/config/set-config", { movesEvery: 11 })).rejects.toThrow("1 to 10");
  await expect(server.order(code, { type: "lead", to: "ask-again" })).rejects.toThrow("led");
});
