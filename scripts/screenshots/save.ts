import { join } from "node:path";
import type { Page } from "playwright-core";

export const patienceMs = 120_000;

export async function save(page: Page, name: string): Promise<void> {
  const path = join("docs/images", name);
  const quality = name.endsWith(".jpg") ? 85 : undefined;
  await page.screenshot({ path, quality, animations: "disabled", timeout: patienceMs });
  console.log(path);
}
