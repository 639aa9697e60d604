import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  devices,
  expectAccessible,
  joinFromPhone,
} from "../support/browser.ts";
import { hurry, Server } from "../support/server.ts";

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

async function openConsole(open, server, code) {
  const teacher = await open("laptop");
  await teacher.goto(server.link);
  await teacher.getByRole("link", { name: `Back to the room: ${code}` }).click();
  return teacher;
}

test("the teacher renames, removes, bans, locks and moves a seat, and can undo a slip", async () => {
  const server = await Server.start();
  const code = await server.openRoom({ pace: "together", timeLimit: 300 });
  const open = await devices(server);
  const teacher = await openConsole(open, server, code);
  const bo = await joinFromPhone(open, server, code, "Bo");

  await button(teacher, "Bo").click();
  await teacher.getByLabel("Name", { exact: true }).fill("Bea");
  await button(teacher, "Rename").click();
  await bo.getByRole("banner").getByText("Bea").waitFor();
  await button(teacher, "Undo").click();
  await bo.getByRole("banner").getByText("Bo", { exact: true }).waitFor();

  await button(teacher, "Remove").click();
  await button(bo, "Join again").waitFor();
  await button(teacher, "Undo").click();
  await heading(bo, "You are in!");

  await button(teacher, "Bo").click();
  await button(teacher, "Ban").click();
  await bo.getByText("Talk to your teacher, who can let you back in.").waitFor();
  await teacher.getByText("Removed and banned (1)").click();
  await button(teacher, "Let back in: Bo").click();
  await heading(bo, "You are in!");

  await teacher.getByRole("switch", { name: "Lock the room" }).click();
  await teacher.getByText("The room is locked").waitFor();
  const spare = await open("phone");
  await spare.goto(`http://${classroomHost}:${server.port}/join/${code}`);
  await spare.getByLabel("Your name").fill("Bo");
  await button(spare, "Join the game").click();
  await spare.getByText("Your teacher has locked this room").waitFor();

  await button(teacher, "Start the game").click();
  const question = await bo.locator(".question").textContent();
  const sizeOn = (page) =>
    page
      .locator(".question")
      .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const usualSize = await sizeOn(bo);
  await bo.close();
  await teacher.reload();
  await button(teacher, "Bo Offline").click();
  for (const name of ["Show private details", "Larger text"]) {
    await teacher.getByRole("dialog").getByRole("switch", { name }).click();
  }
  await button(teacher, "Move to another device").click();
  await button(spare, "I have a code from my teacher").click();
  await spare.getByLabel("Your code").fill(await teacher.locator(".handover").textContent());
  await button(spare, "Join the game").click();
  await heading(spare, question);
  await expect.poll(() => sizeOn(spare)).toBeGreaterThan(usualSize);
  expect((await server.get(`/rooms/${code}/console`)).pupils).toMatchObject([
    { name: "Bo", present: true },
  ]);
});

test("the teacher mends a guest's marks, matches them to a pupil and erases that pupil", async () => {
  const server = await Server.start((tuning) => {
    hurry(tuning);
    tuning.shop[0].shells = 1;
  });
  const spelling = (word) => ({ kind: "text", text: `Spell ${word}.`, correct: [word] });
  await server.post("/config/confirm-questions", ["colour", "favour"].map(spelling));
  const { id: classId, pupils } = await server.post("/classes", {
    name: "Otters",
    names: "Ana\nBo",
  });
  await server.post("/config/set-config", {
    classId,
    pace: "together",
    timeLimit: 300,
    minutes: 10,
  });
  const { code } = await server.post("/rooms");
  const open = await devices(server);
  const teacher = await openConsole(open, server, code);
  const guest = await open("phone");
  await guest.goto(`http://${classroomHost}:${server.port}/join/${code}`);
  await button(guest, "No card? Join as a guest").click();
  await guest.getByLabel("Your name").fill("Captain");
  await button(guest, "Join the game").click();
  await heading(guest, "You are in!");
  await button(teacher, "Start the game").click();

  const spell = async (respell) => {
    const word = (await guest.locator(".question").textContent()).match(/Spell (\w+)/)[1];
    await guest.getByLabel("Your answer").fill(respell(word));
    await button(guest, "Send answer").click();
    await guest.locator(".question", { hasText: word }).waitFor({ state: "detached" });
    return word;
  };
  await spell((word) => ` ${word.toUpperCase()}`);
  const missed = await spell((word) => word.replace("our", "or"));
  await heading(guest, "Not quite");
  await button(teacher, "End game").click();
  await button(teacher, "End now").click();
  await guest.getByText("You got 1 of 2 right").waitFor();

  await button(teacher, "Show answers").click();
  await button(teacher, "Make a set from the missed questions").click();
  await teacher.getByRole("link", { name: "Play it" }).waitFor();
  expect((await server.get("/config/get-questions")).questions).toMatchObject([spelling(missed)]);

  const score = (text) => teacher.locator(".glance").getByText(`${text} answers`).waitFor();
  await teacher.getByRole("radio", { name: "By question" }).check();
  await button(teacher, new RegExp(`Spell ${missed}`)).click();
  await button(teacher, /^Accept: /).click();
  await score("2 of 2");
  await button(teacher, "Change the right answer").click();
  await teacher.getByLabel("Accepted answers").fill(missed);
  await button(teacher, "Save and mark again").click();
  await score("1 of 2");
  await button(teacher, "Remove this question").click();
  await score("1 of 1");
  await button(teacher, "Put the question back").click();
  await score("1 of 2");

  await teacher.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await teacher.emulateMedia({ media: "print" });
  for (const name of ["By pupil", "By question"]) await heading(teacher, name);
  expect(await button(teacher, "Print").isVisible()).toBe(false);
  await teacher.emulateMedia({ media: "screen" });
  await teacher.evaluate(() => dispatchEvent(new Event("afterprint")));

  await teacher.getByText("1 guest is not matched").click();
  await teacher.getByLabel("Who was Captain?").selectOption("Bo");
  await teacher.getByText("everyone is matched").waitFor();

  // The guest's shell is now Bo's, to spend in the next lesson.
  await teacher.getByLabel("Next class").selectOption(`${classId}`);
  await button(teacher, "Same lesson, next class").click();
  await button(teacher, "Start the game").waitFor();
  await guest.goto(`http://${classroomHost}:${server.port}/join/${teacher.url().slice(-6)}`);
  await guest.getByLabel("Your code").fill(pupils[1].code);
  await button(guest, "Join the game").click();
  await button(guest, /^Album/).click();
  await button(guest, /^Party/).click();
  await button(guest, /Bow tie/).click();
  await button(guest, "Buy for 1 shell").click();
  await button(guest, /Bow tie Wearing/).waitFor();
  await expectAccessible(guest);

  await teacher.getByRole("link", { name: "Classes" }).click();
  await teacher.getByRole("link", { name: /Otters/ }).click();
  const row = teacher.getByRole("row", { name: /^Bo/ });
  await row.getByText("50%").waitFor();
  await teacher.getByRole("img", { name: "Chart of first-try accuracy" }).waitFor();
  await expectAccessible(teacher);
  await button(row, /^Edit/).click();
  await button(teacher, "Erase the pupil").click();
  await button(teacher, "Erase for good").click();
  await row.waitFor({ state: "detached" });
  expect((await server.get(`/rooms/${code}/report`)).answers).toEqual([]);
});
