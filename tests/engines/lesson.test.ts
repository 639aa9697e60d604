import { describe } from "vitest";
import { testLesson } from "../support/lesson.ts";
import { engines, openEngine } from "../support/webdriver.ts";

describe.each(Object.keys(engines))("in %s", (name) => {
  testLesson((server) => openEngine(name, server));
});
