import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Look } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { bodyColour, bodyColours, hatOf, hats } from "../../ui/crews.ts";
import { keepLook } from "../../ui/memory.ts";
import { useDrawing } from "../../ui/things/useDrawing.ts";

const parts = [
  { part: "hat", count: hats.length, nameOf: hatOf },
  { part: "colour", count: bodyColours.length, nameOf: bodyColour },
] as const;

export function LookPicker({ look, onChange }: { look: Look; onChange: (look: Look) => void }) {
  const { t } = useTranslation("controller");
  const hidesHat = Boolean(useDrawing(look.extra)("head"));
  const turn = (part: "hat" | "colour", count: number, by: number) => {
    const next = { ...look, [part]: (look[part] + by + count) % count };
    if (part === "hat" && hidesHat) next.extra = undefined;
    keepLook(next);
    onChange(next);
  };
  return (
    <div className="look-picker">
      <div className="portrait pop" key={`${look.colour} ${look.hat}`}>
        <Avatar look={look} size="7.5em" />
      </div>
      {parts.map(({ part, count, nameOf }) => (
        <div className="stepper" key={part}>
          <button
            type="button"
            className="button"
            aria-label={t(`look.previous.${part}`)}
            onClick={() => turn(part, count, -1)}
          >
            <ChevronLeft strokeWidth={3} />
          </button>
          <output>{t(`look.${part}.${nameOf(look)}`)}</output>
          <button
            type="button"
            className="button"
            aria-label={t(`look.next.${part}`)}
            onClick={() => turn(part, count, 1)}
          >
            <ChevronRight strokeWidth={3} />
          </button>
        </div>
      ))}
    </div>
  );
}
