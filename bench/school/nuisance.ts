// One room's acknowledgements, left alone and then beside a client that sends all that it can.
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "../serving.ts";
import { openClassroom, prepareLesson, takeSeat } from "./contenders.ts";
import { keepAnswering, percentile } from "./load.ts";

const sockets = 20;

const measured = await withServer(async (server) => {
  await prepareLesson(server, 60);
  const p99 = async (flooded: boolean) => {
    const { url, pupils } = await openClassroom(server);
    for (let socket = 0; flooded && socket < sockets; socket++) {
      const { send } = await takeSeat(url);
      for (let move = 0; move < 2000; move++)
        send({ type: "dress", look: { colour: move % 8, hat: 1 } });
    }
    const times: number[] = [];
    const stop = keepAnswering(pupils, 500, (ms) => times.push(ms));
    await sleep(15_000);
    stop();
    await sleep(500);
    return percentile(times, 0.99);
  };
  return { alone: await p99(false), beside_a_flood: await p99(true) };
});
console.log(JSON.stringify(measured));
