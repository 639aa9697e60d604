import type { Colour } from "../../ui/palette.ts";
import type { Element } from "../wire.ts";

export const elements: Element[] = ["fire", "frost", "arcane"];

export const elementColours: Record<Element, Colour> = {
  fire: "orange",
  frost: "sea",
  arcane: "grape",
};

/** A flame, a snowflake and a moon, each as an SVG path in a 24 by 24 box. */
export const elementPaths: Record<Element, string> = {
  fire: "M12.5 1Q13.5 5.5 17 9Q20 12 20 15.2A8 7.6 0 0 1 4 15.2Q4 11 7 8Q7.5 11 9.2 11.5Q8 5 12.5 1Z",
  frost:
    "M12 1L14.3 4L13.4 9.6L17.8 6L21.5 6.5L20.1 10L14.8 12L20.1 14L21.5 17.5L17.8 18L13.4 14.4L14.3 20L12 23L9.7 20L10.6 14.4L6.2 18L2.5 17.5L3.9 14L9.2 12L3.9 10L2.5 6.5L6.2 6L10.6 9.6L9.7 4Z",
  arcane:
    "M10.5 2.5A9.8 9.8 0 1 0 21.3 15.5A8.4 8.4 0 0 1 10.5 2.5ZM17 3L18.2 6.3L21.5 7.5L18.2 8.7L17 12L15.8 8.7L12.5 7.5L15.8 6.3Z",
};
