import type { ReactNode } from "react";
import type { Extra } from "../../api/protocol.ts";
import { type Colour, palette } from "../palette.ts";
import type { Place, Shape } from "./shapes.ts";
import { things } from "./things.ts";

const outlineWidth = 2;

/** Where each place is in an avatar's box. */
const places: Record<Place, string> = {
  back: "50 62",
  neck: "50 84",
  face: "50 58",
  head: "50 36",
  hand: "87 72",
  friend: "16 98",
};

const isBehind = ({ z }: Shape) => typeof z === "number" && z < 0;

function pathOf(shape: Exclude<Shape, { form: "ball" | "box" }>): string {
  switch (shape.form) {
    case "pot": {
      const right = shape.outline.map(([radius, y]) => `${radius} ${y}`);
      const left = shape.outline.map(([radius, y]) => `${-radius} ${y}`).reverse();
      return `M${[...right, ...left].join("L")}Z`;
    }
    case "hoop":
      return `M${-shape.across} -4Q0 12 ${shape.across} -4`;
    case "slab":
    case "cord":
      return shape.path;
    default:
      return `M${-shape.across} 0A${shape.across} ${shape.up} 0 0 1 ${shape.across} 0Z`;
  }
}

function figureOf(shape: Shape): ReactNode {
  if (shape.form === "ball") return <ellipse rx={shape.across} ry={shape.up} />;
  if (shape.form === "box") {
    const { across, up, round } = shape;
    return <rect x={-across} y={-up} width={across * 2} height={up * 2} rx={round} />;
  }
  const d = pathOf(shape);
  if (!("width" in shape)) return <path d={d} fillRule="evenodd" />;
  return (
    <g fill="none">
      <path d={d} strokeWidth={shape.width + outlineWidth * 1.6} />
      <path d={d} strokeWidth={shape.width} stroke={palette[shape.colour]} />
    </g>
  );
}

/** One part of a thing, in an avatar's box. With a `shade`, it is all of that colour. */
export function drawing(extra: Extra, place: Place, shade?: Colour): ReactNode {
  // What goes round the body is hidden where it passes behind.
  const shapes = things[extra][place]?.filter((shape) => place !== "neck" || !isBehind(shape));
  return (
    shapes && (
      <g transform={`translate(${places[place]})`} strokeWidth={outlineWidth}>
        {shapes.map((shape) => {
          const { x = 0, y = 0, turn = 0, mirrored, painted } = shape;
          const colour = shade ?? shape.colour;
          return (
            <g
              key={JSON.stringify(shape)}
              transform={`scale(${mirrored ? -1 : 1} 1)translate(${x} ${y})rotate(${turn})`}
              fill={palette[colour]}
              stroke={painted ? "none" : undefined}
            >
              {figureOf({ ...shape, colour })}
            </g>
          );
        })}
      </g>
    )
  );
}

/** Frames a picture closely, in a square. */
function frame(picture: SVGSVGElement | null): void {
  if (!picture) return;
  const { x, y, width, height } = picture.getBBox();
  const side = Math.max(width, height) + 10;
  picture.setAttribute(
    "viewBox",
    `${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`,
  );
}

interface Props {
  extra: Extra;
  size: string;
  silhouette?: boolean;
}

/** A thing by itself, or on a dummy if it goes round the body. Its name should stand beside it. */
export function ThingPicture({ extra, size, silhouette }: Props) {
  const { back, neck, hand } = things[extra];
  const shade = silhouette ? "slate" : undefined;
  const draw = (place: Place) => drawing(extra, place, shade);
  return (
    <svg key={extra} ref={frame} style={{ width: size, height: size, flex: "none" }} aria-hidden>
      <g
        stroke={palette[shade ?? "ink"]}
        strokeLinejoin="round"
        strokeLinecap="round"
        transform={hand && "rotate(30)"}
      >
        {draw("back")}
        {(back || neck?.some((shape) => shape.form === "hoop" || isBehind(shape))) && (
          <rect x="21" y="36" width="58" height="54" rx="25" fill={palette.sky} stroke="none" />
        )}
        {draw("neck")}
        {draw("face")}
        {draw("head")}
        {draw("hand")}
        {draw("friend")}
      </g>
    </svg>
  );
}
