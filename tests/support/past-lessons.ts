import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { multiply } from "../../bench/school/multiply.ts";
import { Client } from "./client.ts";
import { Server, sums } from "./server.ts";

export const lessons = 60;
export const answersEach = 12;

/** A class of two who have played one long-worded lesson many times, and missed its first question. */
export async function withHistory(alter = () => {}) {
  const server = await Server.start();
  const group = await server.post("/classes", { name: "Five", names: "Annabelle Zq\nSam" });
  const explained = sums(40).map((sum) => ({ ...sum, text: sum.text + " Think.".repeat(70) }));
  await server.post("/config/confirm-questions", explained);
  await server.post("/config/set-config", { pace: "together", classId: group.id, timeLimit: 300 });
  const { code } = await server.post("/rooms");
  const pupils = await Promise.all(group.pupils.map(() => Client.connect(server, code)));
  for (const [seat, pupil] of pupils.entries())
    await pupil.move({ type: "claim", code: group.pupils[seat].code });
  await server.post(`/rooms/${code}/start`);
  for (const pupil of pupils) {
    await pupil.until((view) => view.sprint);
    for (let card = 0; card < answersEach; card++) {
      if (card === 1) pupil.missed = pupil.view.me.marked[0].question.text;
      await pupil.move(pupil.cardMove(card > 0));
    }
  }
  await server.post(`/rooms/${code}/end`);
  await server.kill();
  const file = join(server.data, "quizisles.db");
  multiply(file, lessons - 1);
  const database = new DatabaseSync(file);
  alter(database);
  database.close();
  await server.launch();
  return { server, group, missed: pupils[0].missed };
}
