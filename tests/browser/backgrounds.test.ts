import { expect, test } from "vitest";
import { button, devices, expectAccessible } from "../support/browser.ts";
import { Server, sums } from "../support/server.ts";

/** The least contrast that the pages' ink has with any point of a picture. It runs in the page. */
async function leastContrast(image) {
  await image.decode();
  const pen = new OffscreenCanvas(480, 270).getContext("2d");
  pen.drawImage(image, 0, 0, 480, 270);
  const { data } = pen.getImageData(0, 0, 480, 270);
  const light = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, share, at) => sum + share * ((colour[at] / 255 + 0.055) / 1.055) ** 2.4,
      0.05,
    );
  let darkest = 2;
  for (let at = 0; at < data.length; at += 4) {
    darkest = Math.min(darkest, light(data.subarray(at, at + 3)));
  }
  return darkest / light([0x22, 0x23, 0x4b]);
}

test("with no model, a lesson's subject is suggested, and each subject sets two backgrounds", async () => {
  const server = await Server.start();
  await server.post("/config/confirm-questions", { title: "The planets", questions: sums(3) });
  const page = await (await devices(server))("laptop");
  await page.goto(server.link);
  await page.goto(new URL("/teacher/lesson/settings/backgrounds", server.link).href);
  const subjects = page.getByRole("region", { name: /Pick a subject/ }).getByRole("button");
  expect(await subjects.first().textContent()).toBe("Space Suggested");
  await expectAccessible(page);

  const backgrounds = async () => Object.values(await server.get("/config/get-backgrounds"));
  const calm = page.getByRole("region", { name: "Behind the questions" }).locator("img");
  const seen = [];
  for (const subject of await subjects.all()) {
    await subject.click();
    await expect.poll(backgrounds).toSatisfy((both) => !both.some((one) => seen.includes(one)));
    await expect.poll(() => subject.getAttribute("aria-disabled")).toBe("false");
    seen.push(...(await backgrounds()));
    expect(await calm.evaluate(leastContrast)).toBeGreaterThan(7);
  }
  expect(new Set(seen).size).toBe(26);

  await button(page, "Undo").last().click();
  await expect
    .poll(backgrounds)
    .toSatisfy((both) => !both.some((one) => seen.slice(-2).includes(one)));
  expect(await backgrounds()).toHaveLength(2);
});
