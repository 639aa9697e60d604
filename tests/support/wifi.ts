import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A relay to the server that can stall as Wi-Fi does: nothing closes, and nothing gets through. */
export async function poorWiFi(server) {
  const sockets = new Set();
  let stalled = false;
  const relay = createServer((device) => {
    const laptop = connect(server.port, "127.0.0.1");
    for (const [from, to] of [
      [device, laptop],
      [laptop, device],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => to.write(bytes));
      from.on("end", () => to.end());
      from.on("error", () => to.destroy());
      if (stalled) from.pause();
    }
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    port: relay.address().port,
    stall(stalling) {
      stalled = stalling;
      for (const socket of sockets) stalling ? socket.pause() : socket.resume();
    },
  };
}
