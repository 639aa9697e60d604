import { type ComponentProps, type CSSProperties, type ReactNode, useState } from "react";
import type { Illustration, PicturePoint } from "../../api/protocol.ts";
import { Picture } from "../Prose.tsx";
import "./diagram.css";

/** Places a pin's point. Its head leans away from any edge that it would cross. */
export function pinAt({ x, y }: PicturePoint) {
  return {
    className: "pin",
    style: { left: `${x / 10}%`, top: `${y / 10}%` },
    "data-left": x > 850,
    "data-below": y < 200,
  };
}

interface Props extends Pick<ComponentProps<"div">, "onClick"> {
  picture?: Illustration;
  places?: PicturePoint[];
  /** Draws a pin that does more than show its number. */
  pin?: (place: PicturePoint, part: number) => ReactNode;
}

function plainPin(place: PicturePoint, part: number): ReactNode {
  return (
    <span key={part} {...pinAt(place)} aria-hidden>
      {part + 1}
    </span>
  );
}

/** A picture with numbered pins, as large as its width and `--tallest` allow. */
export function Diagram({ picture, places = [], pin = plainPin, ...rest }: Props) {
  const [ratio, setRatio] = useState(4 / 3);
  if (!picture) return null;
  return (
    <div
      className="diagram"
      dir="ltr"
      style={{ "--ratio": ratio } as CSSProperties}
      onLoad={({ target }) => {
        if (target instanceof HTMLImageElement)
          setRatio(target.naturalWidth / target.naturalHeight);
      }}
      {...rest}
    >
      <Picture picture={picture} />
      {places.map(pin)}
    </div>
  );
}
