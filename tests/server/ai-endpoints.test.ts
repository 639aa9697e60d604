import { expect, test } from "vitest";
import { facts, miskeyed, runJob, scriptedModel, writing } from "../support/ai.ts";
import { Server } from "../support/server.ts";

const said = (message, more) => ({ choices: [{ message, finish_reason: "stop", ...more }] });
const cut = { finish_reason: "length" };
const thoughts = "A comes first.\nBut is it right?";
const thoughtTokens = 300;

/** Refuses the first of these fields that a request has. */
const refusing = (fields, status, bodyFor) => (request) => {
  const field = fields.find((each) => each in request);
  return field && [status, bodyFor(field)];
};

// Each stands in for what that service's documents and its users' reports describe.
const services = {
  "GPT-5": {
    refuse: refusing(["max_tokens", "temperature", "stop", "logprobs"], 400, (param) => ({
      error: {
        param,
        message: `No '${param}' here.${param === "max_tokens" ? " Use 'max_completion_tokens'." : ""}`,
      },
    })),
    reply: (request, content) =>
      request.max_completion_tokens < thoughtTokens
        ? said({ content: "" }, cut)
        : said({ content }),
  },
  Gemini: {
    refuse: refusing(["seed", "logprobs"], 400, (field) => [
      { error: { code: 400, message: `Unknown name "${field}"`, status: "INVALID_ARGUMENT" } },
    ]),
    reply: (request, content) =>
      request.max_tokens < thoughtTokens ? said({ role: "assistant" }, cut) : said({ content }),
  },
  "a server that will not say which field it refuses": {
    refuse: refusing(["logprobs"], 422, () => ({ message: "Bad request" })),
  },
  "a server that ignores logprobs, and is wordy": {
    reply: (request, content) =>
      /^[A-D]$/.test(content)
        ? said({ content: request.max_tokens > 4 ? `The answer is **${content}**.` : "The" })
        : said({ content }),
  },
  "a model that thinks aloud": {
    reply: (request, content) =>
      request.max_tokens < thoughtTokens || request.stop
        ? said({ content: "<think>" }, cut)
        : said({ content: `<think>${thoughts}</think>\n\n${content}` }),
  },
  "a model whose thoughts come apart": {
    reply: (request, content) =>
      request.max_tokens < thoughtTokens
        ? said({ content: null, reasoning_content: "A" }, cut)
        : said({ content, reasoning_content: thoughts }),
  },
};

async function withService(service) {
  const [server, model] = await Promise.all([Server.start(), scriptedModel(facts, service)]);
  await server.post("/ai/endpoint", { url: `${model.url}/`, model: model.model });
  return { server, model };
}

test.each(Object.keys(services))("%s writes and checks questions", async (name) => {
  const { server } = await withService(services[name]);
  const written = await runJob(server, writing(2));
  expect(written.questions).toMatchObject([{ doubts: [] }, { doubts: [] }]);
  for (const { text, correct, explanation } of written.questions) {
    const known = facts.find(({ question }) => question === text);
    expect([correct, explanation]).toEqual([[known.answer], known.fact]);
  }

  const questions = [facts[1], miskeyed(facts[2])].map(({ question, answer, wrong }) => ({
    ...written.questions[0],
    text: question,
    choices: [answer, ...wrong],
    correct: [answer],
  }));
  expect((await runJob(server, { type: "check-questions", questions })).questions).toMatchObject([
    { doubts: [] },
    { doubts: ["wrong-key"], suggested: ["Ice"] },
  ]);
});

test("a busy server is waited for, as long as it asks", async () => {
  const times = [];
  const refuse = () =>
    times.push(Date.now()) === 3 && [429, { error: { message: "Slow" } }, { "Retry-After": "2" }];
  const { server } = await withService({ refuse });
  expect((await runJob(server, writing(2))).questions).toHaveLength(2);
  expect(times[3] - times[2]).toBeGreaterThan(1900);
});

test.each([
  [429, { message: "No credit is left.", code: "insufficient_quota" }],
  [401, { message: "That key is wrong." }],
  [400, { message: "There is no such model." }],
])(
  "status %i, which waiting will not mend, ends the job in its own words",
  async (status, error) => {
    const { server, model } = await withService({ refuse: () => [status, { error }] });
    const job = await runJob(server, writing(1));
    expect(job).toMatchObject({ state: "failed", message: expect.stringContaining(error.message) });
    expect(model.requests.length).toBeLessThan(5);
  },
);
