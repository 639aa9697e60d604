import { expect, test } from "vitest";
import { devices, joinFromPhone } from "../support/browser.ts";
import { hurry, Server } from "../support/server.ts";

test("a root sign on the stage is not drawn as the tick of a right answer", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    // A stage that draws slowly would miss a short reveal.
    tuning.waits.revealMs = 18_000;
  });
  const open = await devices(server);
  await server.post("/config/confirm-questions", [
    { text: "Which is whole?", choices: ["3", "\\(\\sqrt{2}\\)"], correct: ["3"] },
  ]);
  await server.post("/config/set-config", { pace: "turns", timeLimit: 60, numberOfPlayers: 2 });
  const { code, stageUrl } = await server.post("/rooms");
  const phone = await joinFromPhone(open, server, code, "Bo");
  const stage = await open("laptop");
  await stage.goto(stageUrl);
  await server.post(`/rooms/${code}/start`);
  const backdrop = (selector) =>
    stage.locator(selector).evaluate((icon) => getComputedStyle(icon).backgroundColor);
  const clear = "rgba(0, 0, 0, 0)";
  expect(await backdrop(".choices .katex svg")).toBe(clear);
  await phone.locator("button.choice").first().click();
  expect(await backdrop(".choices .lucide")).not.toBe(clear);
});
