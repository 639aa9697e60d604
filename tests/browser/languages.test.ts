import { expect, test } from "vitest";
import { button, devices } from "../support/browser.ts";
import { Server } from "../support/server.ts";

test("the server's refusals and findings read in the teacher's language", async () => {
  const server = await Server.start();
  await server.post("/sets", { title: "Science" });
  const page = await (await devices(server))("laptop");
  const visit = (path) => page.goto(new URL(`/teacher/${path}`, server.link).href);
  await page.addInitScript(() => localStorage.setItem("quizisles.language", "fr"));
  await page.goto(server.link);

  await visit("lesson/settings");
  await page.getByText("Plus d’options").click();
  const board = { tiles: [{ x: 0, z: 0, type: "normal", connections: ["north"] }] };
  await page.locator("input[type=file]").setInputFiles({
    name: "board.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(board)),
  });
  await expect
    .poll(() => page.locator(".notice.bad").textContent())
    .toContain("La case en x 0, z 0 mène vers le haut, où il n’y a pas de case.");

  await visit("library/import");
  await page
    .getByLabel("Ou collez des questions")
    .fill("One? {=a ~b}\n\nTwo? {#many}\n\nThree? {=c ~d}");
  await button(page, "Lire le texte collé").click();
  await expect
    .poll(() => page.locator(".unfinished-list .hint").textContent())
    .toMatch(/^ligne 3.* nombre/);

  await visit("library");
  await expect
    .poll(() => page.locator(".set-name").allTextContents())
    .toEqual(["Science", "Culture générale", "Géographie", "Maths", "Sciences"]);
});
