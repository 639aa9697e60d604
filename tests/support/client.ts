import { randomInt, randomUUID } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import { viewAfter } from "../../web/src/api/changes.ts";
import { answerTo } from "./kinds.ts";
import { keyOf } from "./server.ts";

/** A bare socket to a room, which keeps all that it is sent. */
export class Client {
  messages = [];
  view;
  onUpdate = () => {};
  onPong = () => {};
  answers = new Map();

  static async connect(server, code, role = "pupil", token = randomUUID()) {
    const client = new Client(server, code, { role, token });
    onTestFinished(() => client.socket.close());
    await client.open();
    return client;
  }

  static async join(server, code, name) {
    const client = await Client.connect(server, code);
    const reply = await client.move({ type: "join", name, look: { colour: 1, hat: 2 } });
    expect(reply.type).toBe("ack");
    return client;
  }

  static async stage(server, code) {
    const { stageUrl } = await server.get(`/rooms/${code}`);
    return Client.connect(server, code, "stage", new URL(stageUrl).hash.slice(1));
  }

  constructor(server, code, hello) {
    this.url = `ws://127.0.0.1:${server.port}/ws/${code}`;
    this.hello = hello;
  }

  /** Resolves at the first view, or when the server turns the client away. */
  open() {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    return new Promise((opened) => {
      socket.onopen = () => this.send({ type: "hello", ...this.hello });
      socket.onclose = () => {
        for (const settle of this.answers.values()) settle({ type: "dropped" });
        opened();
      };
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        this.messages.push(message);
        this.answers.get(message.id)?.(message);
        if (message.type === "pong") this.onPong();
        if (message.type !== "update") return;
        this.view = message.view = viewAfter(this.view, message);
        this.answers.get(message.ack)?.({ type: "ack", id: message.ack });
        opened();
        this.onUpdate(message.view);
      };
    });
  }

  send(message) {
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  ping() {
    this.send({ type: "ping" });
    return new Promise((done) => {
      this.onPong = done;
    });
  }

  /** Resolves with the `ack` or `refused`, or with `dropped` if the socket closes first. */
  move(move, id = randomInt(1, 2 ** 31)) {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.resolve({ type: "dropped" });
    this.send({ type: "attempt", id, move });
    this.sent = id;
    return new Promise((settle) => this.answers.set(id, settle));
  }

  /** The move that answers one of the open quiz's sums, rightly or not. */
  answerMove(right = true, slot = 0) {
    const { id, questions } = this.view.quiz;
    const { text, choices } = questions[slot];
    const own = answerTo(questions[slot], right);
    if (own) return { type: "answer", quiz: id, slot, ...own };
    const pick = choices.findIndex((choice) => (choice === keyOf(text)) === right);
    return { type: "answer", quiz: id, slot, picked: [pick], typed: "" };
  }

  /** The same for one of the cards in a sprint's hand. */
  cardMove(right = true, { card, question } = this.view.sprint.hand[0]) {
    const { text, choices, proposed, rows = [text] } = question;
    const move = { type: "answer-card", card, picked: [], typed: "" };
    const own = answerTo(question, right);
    if (own) return { ...move, ...own };
    if (choices.length === 0) return { ...move, typed: right ? keyOf(text) : "0" };
    if (proposed) return { ...move, picked: [(proposed === keyOf(text)) === right ? 0 : 1] };
    const pick = (row) => choices.findIndex((choice) => (choice === keyOf(row)) === right);
    return { ...move, picked: rows.map(pick) };
  }

  async until(test) {
    await expect.poll(() => Boolean(test(this.view)), { interval: 10 }).toBe(true);
  }
}
