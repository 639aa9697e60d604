// What the join page weighs and how soon it asks a question, and what the stage costs to draw.
// Usage: ./run exec node bench/pages.ts, or as part of ./run bench.
import type { Browser, Page } from "playwright-core";
import type { RoomDetails } from "../web/src/api/protocol.ts";
import { withBrowser } from "./browser.ts";
import { type Serving, withServer } from "./serving.ts";

const poorWiFi = {
  offline: false,
  latency: 50,
  downloadThroughput: 1_500_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const tries = 5;
const roundsWatched = 3;

interface Load {
  ms: number;
  kB: number;
}

/** A new device with an empty cache, a slow processor and poor Wi-Fi. */
async function oldPhone(browser: Browser, locale: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", poorWiFi);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** Runs in the page, and presses Join the moment that it can. It ends once the goal is painted. */
function reach(goal: string): Promise<Load> {
  return new Promise((arrive, giveUp) => {
    setTimeout(giveUp, 30_000, new Error(`The page never showed ${goal}.`));
    const look = () => {
      document.querySelector<HTMLElement>("form button[type=submit]:enabled")?.click();
      if (!document.querySelector(goal)) return void requestAnimationFrame(look);
      setTimeout(() => {
        const files = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
        const code = files.filter(({ name }) => /\.(js|css)$/.test(name));
        const bytes = code.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
        arrive({ ms: Math.round(performance.now()), kB: Math.round(bytes / 100) / 10 });
      });
    };
    look();
  });
}

async function medianLoad(
  browser: Browser,
  address: () => Promise<string>,
  goal: string,
  locale = "en",
) {
  const loads: Load[] = [];
  while (loads.length < tries) {
    const url = await address();
    const page = await oldPhone(browser, locale);
    await page.goto(url, { waitUntil: "commit" });
    loads.push(await page.evaluate(reach, goal));
    await page.close();
  }
  return loads.sort((one, other) => one.ms - other.ms)[tries >> 1];
}

async function joining(browser: Browser, server: Serving) {
  const config = { pace: "together", generatedNames: true, explain: false, timeLimit: 300 };
  await server.post("/config/set-config", config);
  const first = await browser.newPage();
  // One pupil is in each game already, so that its questions wait for the one who is timed.
  const gameUnderWay = async () => {
    const { code, joinUrl } = await server.post<RoomDetails>("/rooms");
    await first.goto(joinUrl);
    await first.evaluate(reach, ".top-bar");
    await server.post(`/rooms/${code}/start`);
    await first.locator(".question").waitFor();
    return joinUrl;
  };
  const loads = {
    english: await medianLoad(browser, gameUnderWay, ".question"),
    arabic: await medianLoad(browser, gameUnderWay, ".question", "ar"),
    bare_page: await medianLoad(browser, async () => `${server.origin}/no-such-page`, "p"),
  };
  await first.close();
  return loads;
}

/** The dearest frame while six bots and the Kraken play some rounds. */
async function drawing(browser: Browser, server: Serving, boardNumber: number) {
  const config = { boardNumber, teamMode: "COOP", numberOfPlayers: 6, pace: "together" };
  await server.post("/config/set-config", { ...config, explain: false });
  const { code, stageUrl } = await server.post<RoomDetails>("/rooms");
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  await page.goto(stageUrl.replace("#", "?quality=best#"));
  const watched = page.locator("canvas").evaluate(
    (canvas: HTMLElement) =>
      new Promise<Record<string, number>>((done) => {
        const most = { frames: 0, draw_calls: 0, triangles: 0 };
        let podiumFrames = 0;
        new MutationObserver(() => {
          most.frames++;
          most.draw_calls = Math.max(most.draw_calls, Number(canvas.dataset.drawCalls ?? 0));
          most.triangles = Math.max(most.triangles, Number(canvas.dataset.triangles ?? 0));
          if (document.querySelector(".podium") && ++podiumFrames > 10) done(most);
        }).observe(canvas, { attributes: true });
      }),
    undefined,
    { timeout: 0 },
  );
  await server.post(`/rooms/${code}/start`);
  const podium = page.locator(".podium");
  const enough = page.getByRole("heading", { name: `Round ${roundsWatched + 1}` });
  await enough.or(podium).waitFor({ timeout: 300_000 });
  if (!(await podium.isVisible())) await server.post(`/rooms/${code}/end`);
  return watched.finally(() => page.close());
}

export function measurePages() {
  return withBrowser((browser) =>
    withServer(async (server) => ({
      join_page: await joining(browser, server),
      dearest_frame: {
        smallest_board: await drawing(browser, server, 1),
        largest_board: await drawing(browser, server, 3),
      },
    })),
  );
}

if (import.meta.main) console.dir(await measurePages(), { depth: null });
