import type { ClassLesson, PupilId } from "../../api/protocol.ts";
import { shareOf } from "../data/tally.ts";

/** A pupil's share right in each lesson. A lesson that they missed has none. */
export function sharesOf(lessons: ClassLesson[], id: PupilId): (number | undefined)[] {
  return lessons.map(({ pupils }) => {
    const own = pupils.find(({ pupil }) => pupil === id);
    return own && shareOf(own.first);
  });
}

/** An SVG path through the points, broken where one is missing. */
export function pathThrough(points: ({ x: number; y: number } | undefined)[]): string {
  return points
    .map((point, index) => (point ? `${points[index - 1] ? "L" : "M"}${point.x} ${point.y}` : ""))
    .join("");
}
