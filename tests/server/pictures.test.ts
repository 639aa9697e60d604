import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { Server } from "../support/server.ts";

const photo = (name) => readFileSync(`tests/models/photos/${name}`);
const secret = Buffer.from("<script>taken at home</script>");

/** A black PNG of one bit for each pixel. */
function blank(width, height) {
  const chunk = (type, body) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), body, Buffer.alloc(4)]);
    whole.writeUInt32BE(body.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height));
  const parts = [chunk("IHDR", header), chunk("IDAT", rows), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([photo("1.png").subarray(0, 8), ...parts]);
}

function withComment(jpeg) {
  const marker = Buffer.from([0xff, 0xfe, 0, secret.length + 2]);
  return Buffer.concat([jpeg.subarray(0, 2), marker, secret, jpeg.subarray(2)]);
}

const gif = Buffer.concat([
  Buffer.from("GIF89a"),
  Buffer.from("01000100800000ff00000000ff2c00000000010001000002024401003b", "hex"),
]);

const ways = {
  async "a question"(server, bytes) {
    const { id } = await server.post("/pictures", bytes);
    return fetch(`${server.origin}/pictures/${id}`);
  },
  async "a background"(server, bytes) {
    const form = new FormData();
    form.set("file", new Blob([bytes]));
    await server.post("/config/confirm-background", form);
    return server.request("GET", "/config/get-background-image");
  },
};

test.each(Object.keys(ways))("a picture for %s is served as its pixels alone", async (way) => {
  const server = await Server.start();
  const served = async (bytes) => Buffer.from(await (await ways[way](server, bytes)).arrayBuffer());
  for (const picture of [photo("1.png"), withComment(photo("2.jpg")), photo("6.webp"), gif]) {
    const clean = await served(Buffer.concat([picture, secret]));
    expect(clean.toString("latin1", 0, 10)).toMatch(/PNG|JFIF/);
    expect(clean.includes(secret)).toBe(false);
  }
  const large = await served(blank(4000, 1000));
  expect([large.readUInt32BE(16), large.readUInt32BE(20)]).toEqual([1920, 480]);
  await expect(served(blank(8000, 8000))).rejects.toThrow(/413 .*50 megapixels/);
  await expect(served(photo("1.png").subarray(0, 60))).rejects.toThrow(/400 .*(damaged|cut short)/);
  await expect(served(Buffer.from("<svg/>"))).rejects.toThrow(/400 .*PNG/);
});
