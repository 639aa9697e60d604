// Plays a game with scripted pupils against the real program, and writes the docs' screenshots.
// Usage: ./run exec node scripts/screenshots.ts, from the project's root. Names such as
// playAndShoot after it take only those.
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { withBrowser } from "../bench/browser.ts";
import { type Serving, withServer } from "../bench/serving.ts";
import { viewAfter } from "../web/src/api/changes.ts";
import type {
  ClassDetails,
  ClientMessage,
  Config,
  LessonQuestions,
  Move,
  Question,
  QuestionView,
  RoomDetails,
  ServerMessage,
  View,
} from "../web/src/api/protocol.ts";
import { shootDuel, shootTide, shootTrials } from "./screenshots/isles.ts";
import { patienceMs, save } from "./screenshots/save.ts";

const settings: Partial<Config> = {
  teamMode: "COOP",
  numberOfPlayers: 4,
  pace: "together",
  generatedNames: true,
  explain: false,
};
const scriptedPupils = 23;
const fewestRounds = 3;
const mostRounds = 4;
const answersPerRound = 4;
const answerMs = 7000;

async function until(holds: () => unknown): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${holds}`);
    await sleep(20);
  }
}

/** A pupil on a bare socket, who knows a given share of the answers. */
class Pupil {
  view?: View;
  private readonly socket: WebSocket;
  private readonly settled = new Set<number | undefined>();
  private readonly accuracy: number;

  constructor(url: string, accuracy: number) {
    this.accuracy = accuracy;
    this.socket = new WebSocket(url);
    this.socket.onopen = () => this.send({ type: "hello", role: "pupil", token: randomUUID() });
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "update") {
        this.view = viewAfter(this.view, message);
        this.settled.add(message.ack);
      }
      if (message.type === "ack" || message.type === "refused") this.settled.add(message.id);
    };
  }

  private send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  async move(move: Move): Promise<void> {
    const id = randomInt(1, 2 ** 31);
    this.send({ type: "attempt", id, move });
    await until(() => this.settled.has(id));
  }

  async answer(questions: Question[]): Promise<void> {
    const { opened = 0, cards = [] } = this.view?.me?.chest ?? {};
    const [card] = cards;
    if (card)
      await this.move({
        type: "play-card",
        chest: opened,
        power: card.power,
        tile: card.spots.at(-1),
      });
    const next = this.view?.sprint?.hand[0];
    if (!next) return;
    const given = answerTo(next.question, questions, Math.random() < this.accuracy);
    await this.move({ type: "answer-card", card: next.card, ...given });
  }

  async answerLed(questions: Question[], rightly: boolean): Promise<void> {
    await until(() => this.view?.quiz?.step === "open");
    const { id = 0, questions: [question] = [] } = this.view?.quiz ?? {};
    if (!question) return;
    const given = answerTo(question, questions, rightly);
    if (!rightly) given.picked = [randomInt(question.choices.length)];
    await this.move({ type: "answer", quiz: id, slot: 0, ...given });
  }

  async vote(): Promise<void> {
    const poll = this.view?.poll;
    if (poll) await this.move({ type: "steer", poll: poll.id, route: 0, stance: "defend" });
  }
}

function answerTo(
  { text, choices }: QuestionView,
  questions: Question[],
  rightly: boolean,
): { picked: number[]; typed: string } {
  const correct = questions.find((each) => each.text === text)?.correct ?? [];
  if (choices.length === 0) return { picked: [], typed: (rightly && correct[0]) || "12" };
  const fitting = choices.flatMap((choice, at) => (correct.includes(choice) === rightly ? at : []));
  return { picked: rightly ? fitting : fitting.slice(0, 1), typed: "" };
}

async function seatPupils(url: string): Promise<Pupil[]> {
  const pupils: Pupil[] = [];
  for (let seat = 0; seat < scriptedPupils; seat++) {
    const pupil = new Pupil(url, seat % 9 === 5 ? 0.3 : 0.85);
    await until(() => pupil.view);
    await pupil.move({ type: "join", name: "", look: { colour: (seat * 3) % 8, hat: seat % 7 } });
    pupils.push(pupil);
  }
  return pupils;
}

/** Pieces that share a tile are drawn small. */
function standApart({ crews, boss }: View): boolean {
  const pieces = [...crews.map(({ piece }) => piece), ...(boss ? [boss] : [])];
  const standing = pieces.filter(({ health }) => health > 0);
  return new Set(standing.map(({ tile }) => tile)).size === pieces.length;
}

/** Without a graphics card the stage takes every core, so it is open only for its picture. */
async function saveStage(browser: Browser, url: string, name: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  await page.goto(url);
  await page.locator("canvas").waitFor({ timeout: patienceMs });
  await sleep(5000);
  await save(page, name);
  await page.close();
}

async function playAndShoot(server: Serving, browser: Browser): Promise<void> {
  const { questions } = await server.post<LessonQuestions>("/config/choose-set", {
    id: "science",
  });
  await server.post("/config/set-config", settings);
  const { code, joinUrl, stageUrl } = await server.post<RoomDetails>("/rooms");
  const order = (name: string): Promise<unknown> => server.post(`/rooms/${code}/${name}`);
  const stage = stageUrl.replace("#", "?quality=best#");

  const pupils = await seatPupils(`${server.origin.replace("http", "ws")}/ws/${code}`);
  const everyone = (holds: (view: View) => unknown): Promise<void> =>
    until(() => pupils.every(({ view }) => view && holds(view)));
  const phone = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    isMobile: true,
  });
  await phone.goto(joinUrl);
  await phone.getByRole("button", { name: "Join the game" }).click();
  await phone.getByRole("heading", { name: "You are in!" }).waitFor();
  await saveStage(browser, stage, "lobby.jpg");

  const dashboard = await browser.newPage({ viewport: { width: 1280, height: 920 } });
  await dashboard.goto(`${server.origin}/teacher?token=${server.secret}`);
  await order("start");
  for (let round = 1; ; round++) {
    await everyone((view) => view.sprint);
    for (let answer = 0; answer < answersPerRound; answer++) {
      // Chests fill by the time for which questions are open, and the stage should show their cards.
      await sleep(answerMs);
      if (round === 1 && answer === 0) await save(phone, "controller.png");
      await Promise.all([...pupils.map((each) => each.answer(questions)), tap(phone, questions)]);
    }
    const apart = pupils.some(({ view }) => view && standApart(view));
    if (round >= (apart ? fewestRounds : mostRounds)) break;
    await order("skip");
    await everyone((view) => view.poll || view.round > round);
    await Promise.all(pupils.map((pupil) => pupil.vote()));
    if (pupils[0]?.view?.poll) await order("skip");
  }

  await dashboard.goto(`${server.origin}/teacher/rooms/${code}`);
  await dashboard.getByRole("switch", { name: "Show private details" }).click();
  await dashboard.getByText("Right at first try").first().waitFor();
  await save(dashboard, "dashboard.png");

  await order("add-time");
  await saveStage(browser, stage, "stage.jpg");

  await order("end");
  await saveStage(browser, stage, "podium.jpg");
  await dashboard.getByRole("button", { name: "Same lesson, next class" }).waitFor();
  await dashboard
    .getByRole("heading", { name: "Report", exact: true })
    .evaluate((heading) => window.scrollBy(0, heading.getBoundingClientRect().top - 24));
  await save(dashboard, "report.png");
}

/** Answers the phone's question rightly, from the page itself. */
async function tap(phone: Page, questions: Question[]): Promise<void> {
  await phone.locator(".question, .power-card:enabled").first().waitFor();
  while (await phone.locator(".power-card, .spot").first().isVisible()) {
    await phone.locator(".power-card, .spot").first().click();
  }
  const text = (await phone.locator(".question").innerText()).trim();
  const { kind, correct = [] } = questions.find((each) => each.text === text) ?? {};
  if (kind === "text" || kind === "number") await phone.getByRole("textbox").fill(correct[0] ?? "");
  else {
    for (const choice of kind === "multi" ? correct : correct.slice(0, 1)) {
      await phone.locator(".choice", { has: phone.getByText(choice, { exact: true }) }).click();
    }
  }
  if (kind !== "choice" && kind !== "true-false") {
    await phone.getByRole("button", { name: "Send answer" }).click();
  }
}

async function leadAndShoot(server: Serving, browser: Browser): Promise<void> {
  const { questions } = await server.post<LessonQuestions>("/config/choose-set", { id: "science" });
  await server.post("/config/set-config", { ...settings, teamMode: "FFA", pace: "led" });
  const { code } = await server.post<RoomDetails>("/rooms");
  const pupils = await seatPupils(`${server.origin.replace("http", "ws")}/ws/${code}`);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${server.origin}/teacher?token=${server.secret}`);
  await page.goto(`${server.origin}/stage/${code}`);
  const press = (name: string): Promise<void> =>
    page.getByRole("button", { name, exact: true }).click();
  await press("Start");
  for (const [knowing, then] of [
    [6, "Ask again"],
    [18, "Show the answer"],
  ] as const) {
    await Promise.all(pupils.map((each, seat) => each.answerLed(questions, seat < knowing)));
    await press("Show the chart");
    await press(then);
  }
  await sleep(5000);
  await save(page, "led.png");
}

const triangle = `<svg width="300" height="200" font-family="sans-serif" font-size="22">
<path d="M70 20V160H280ZM70 142H88V160" fill="#cdeefb" stroke="#17324d" stroke-width="3"/>
<text x="10" y="100">6 cm</text><text x="145" y="188">8 cm</text></svg>`;

async function editAndShoot(server: Serving, browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 920 } });
  await page.setContent(triangle);
  const body = new Uint8Array(await page.locator("svg").screenshot());
  const stored = await (await server.request("/pictures", { method: "POST", body })).json();
  const picture = { ...stored, alt: "A right-angled triangle whose short sides are 6 cm and 8 cm" };
  const { id } = await server.post<{ id: string }>("/sets", {
    title: "Triangles",
    questions: [
      {
        kind: "choice",
        text: "Use \\(a^2 + b^2 = c^2\\). How long is the third side?",
        choices: ["7 cm", "10 cm", "12 cm", "14 cm"],
        correct: ["10 cm"],
        explanation: "36 and 64 make 100, which is 10 squared.",
        picture,
      },
      { kind: "number", text: "How many degrees do a triangle's angles make?", correct: ["180"] },
      {
        kind: "true-false",
        text: "A triangle can have two right angles.",
        choices: ["True", "False"],
        correct: ["False"],
      },
      { kind: "text", text: "Name the side opposite the right angle.", correct: ["hypotenuse"] },
    ].map((question) => ({ choices: [], explanation: "", ...question })),
  });
  await page.goto(`${server.origin}/teacher?token=${server.secret}`);
  await page.goto(`${server.origin}/teacher/library/${id}`);
  await page.locator(".katex").first().waitFor();
  await save(page, "editor.png");

  await page.goto(`${server.origin}/teacher/lesson/settings`);
  await page.getByText("More options").click();
  await page.getByRole("link", { name: "Draw a board of your own" }).click();
  await page.getByRole("heading", { name: "Draw a board", exact: true }).waitFor();
  await page.getByRole("combobox", { name: "Start again from" }).selectOption("1");
  await page.getByText("With no end time, a game lasts about").waitFor({ timeout: patienceMs });
  await save(page, "board-editor.png");
}

async function planAndShoot(server: Serving, browser: Browser): Promise<void> {
  const plans: [string, string, string, Partial<Config>][] = [
    ["Monday starter", "science", "5A", { pace: "led" }],
    ["Tuesday review", "maths", "5B", { pace: "together", lastStand: true }],
    ["Friday treat", "geography", "6A", { pace: "together", teamMode: "COOP", lastStand: true }],
  ];
  for (const [name, set, group, config] of plans) {
    const { id } = await server.post<ClassDetails>("/classes", { name: group, names: "Otter" });
    await server.post("/lessons", { name, set });
    await server.post("/config/set-config", { ...config, classId: id });
  }
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
  await page.goto(`${server.origin}/teacher?token=${server.secret}`);
  await page.getByRole("heading", { name: "Monday starter" }).waitFor();
  await save(page, "lessons.png");
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${server.origin}/teacher/lesson/settings`);
  await page.getByText("More options").waitFor();
  await save(page, "ways.png");
}

await withBrowser(async (browser) => {
  const named = process.argv.slice(2);
  for (const shoot of [
    shootDuel,
    shootTide,
    shootTrials,
    planAndShoot,
    editAndShoot,
    leadAndShoot,
    playAndShoot,
  ]) {
    if (named.length > 0 && !named.includes(shoot.name)) continue;
    await withServer((server) => shoot(server, browser));
  }
});
