import { expect, test } from "vitest";
import { localVoice } from "./voice.ts";

const network = { lang: "en-GB", localService: false, default: true };
const french = { lang: "fr-FR", localService: true, default: true };
const english = { lang: "en-US", localService: true, default: false };

test("a network voice is never used, even if it is the only one", () => {
  expect(localVoice([network], "en-GB")).toBeUndefined();
  expect(localVoice([network, french], "en-GB")).toBe(french);
});

test("a voice of the device's language comes first", () => {
  expect(localVoice([french, network, english], "en-GB")).toBe(english);
});
