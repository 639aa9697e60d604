import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { PicturePoint } from "../../../api/protocol.ts";
import { Diagram, pinAt } from "../../../ui/asking/Diagram.tsx";
import { withAnswer } from "../wording.ts";
import type { PartProps } from "./parts.ts";

const whole = 1000;
const steps: Record<string, PicturePoint> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function onPicture({ x, y }: PicturePoint): PicturePoint {
  const within = (value: number) => Math.round(Math.max(0, Math.min(whole, value)));
  return { x: within(x), y: within(y) };
}

function pointOf({ currentTarget, clientX, clientY }: MouseEvent): PicturePoint {
  const { left, top, width, height } = (
    currentTarget.closest(".diagram") ?? currentTarget
  ).getBoundingClientRect();
  return { x: ((clientX - left) / width) * whole, y: ((clientY - top) / height) * whole };
}

/** A click on the picture adds a mark. A mark is moved by dragging, or by the arrow keys. */
export function Marks({
  wording,
  change,
  add,
}: PartProps & { add: (place: PicturePoint) => void }) {
  const { t } = useTranslation("asking");
  const { picture, answers } = wording;
  // How far the pointer is from the point of the pin that it holds.
  const grip = useRef<PicturePoint>(undefined);
  const pin = (place: PicturePoint, part: number) => {
    const moveTo = (to: PicturePoint) =>
      change({ answers: withAnswer(answers, part, { place: onPicture(to) }) });
    const hold = (event: PointerEvent) => {
      const { x, y } = pointOf(event);
      grip.current = { x: x - place.x, y: y - place.y };
      event.currentTarget.setPointerCapture(event.pointerId);
    };
    const drag = (event: PointerEvent) => {
      if (!grip.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const { x, y } = pointOf(event);
      moveTo({ x: x - grip.current.x, y: y - grip.current.y });
    };
    const press = (event: KeyboardEvent) => {
      const step = steps[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      const size = event.shiftKey ? 100 : 10;
      moveTo({ x: place.x + step.x * size, y: place.y + step.y * size });
    };
    return (
      <button
        key={part}
        type="button"
        {...pinAt(place)}
        aria-label={t("pin", { number: part + 1, x: place.x / whole, y: place.y / whole })}
        onPointerDown={hold}
        onPointerMove={drag}
        onKeyDown={press}
      >
        {part + 1}
      </button>
    );
  };
  return (
    <Diagram
      picture={picture}
      places={answers.flatMap(({ right, place }) => (right && place) || [])}
      pin={pin}
      onClick={(event) => {
        if (event.target instanceof HTMLImageElement && event.detail < 2)
          add(onPicture(pointOf(event)));
      }}
    />
  );
}
