import { type CSSProperties, type PointerEvent, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Impact } from "../wire.ts";
import type { Bout } from "./bout.ts";
import { spotOf } from "./controls.ts";
import { ElementBadge } from "./ElementBadge.tsx";
import { praiseOf, type Standing } from "./standing.ts";

interface Pop {
  impact: Impact;
  own: boolean;
}

const popsShown = 4;
const places = Array.from({ length: 16 }, (_, place) => place);

function spotStyle({ x, y }: { x: number; y: number }): CSSProperties {
  return { left: `${x / 4}%`, bottom: `${y / 4}%` };
}

/** What each spell came to, where it landed. */
function Pops({ bout }: { bout: Bout }) {
  const { t } = useTranslation("duel");
  const [pops, setPops] = useState<Pop[]>([]);
  useEffect(() => {
    return bout.hear((happening) => {
      if ("cast" in happening) return;
      const { impact, live } = happening;
      const own = impact.bolt.mage === live.news.side;
      if (own || impact.points > 0) setPops((was) => [...was, { impact, own }].slice(-popsShown));
    });
  }, [bout]);
  return pops.map(({ impact: { bolt, places: burst, points }, own }) => {
    const praise = own && praiseOf(burst.length);
    const inside = (spot: number) =>
      Math.min(praise ? 260 : 350, Math.max(praise ? 140 : 50, spot));
    const style = spotStyle({ x: inside(bolt.cast.x), y: inside(bolt.cast.y) });
    return (
      <p
        key={`${bolt.mage} ${bolt.cast.serial} ${bolt.cast.tick}`}
        className={`duel-pop ${own ? "own" : "other"}`}
        style={{ ...style, fontSize: `${1.2 + Math.min(own ? 10 : 3, burst.length) * 0.22}rem` }}
        aria-hidden
      >
        {burst.length > 0 ? `+${points}` : t("fizzle")}
        {praise && <small>{t(`praise.${praise}`)}</small>}
      </p>
    );
  });
}

/** The wall as buttons. They lie over the 3D cubes and, without WebGL, are the cubes. */
export function Grid({ bout, standing }: { bout: Bout; standing: Standing }) {
  const { t } = useTranslation("duel");
  const { cubes, chain, countdown } = standing;
  const cell = (spot: number) => Math.min(3, Math.max(0, Math.floor(spot / 100)));
  const cursor = cell(bout.aim.x) * 4 + cell(bout.aim.y);
  const aimed = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches(".duel-cube")) aimed.current?.focus();
  });
  const aimAt = (place: number) => Object.assign(bout.aim, spotOf(place));
  const castAt = (place: number, event?: PointerEvent) => {
    event?.preventDefault();
    aimAt(place);
    bout.cast(performance.now());
  };
  return (
    <>
      {places.map((place) => {
        const { id, element } = cubes[place] ?? { id: 0, element: "fire" };
        const where = { row: 4 - (place % 4), column: Math.floor(place / 4) + 1 };
        return (
          <button
            key={place}
            ref={place === cursor ? aimed : undefined}
            type="button"
            className="duel-cube"
            style={spotStyle(spotOf(place))}
            tabIndex={place === cursor ? 0 : -1}
            aria-label={t("cube", { element: t(`element.${element}`), ...where })}
            data-chosen={chain.includes(place)}
            onPointerMove={() => aimAt(place)}
            onPointerDown={(event) => castAt(place, event)}
            onClick={({ detail }) => detail === 0 && castAt(place)}
          >
            <ElementBadge key={id} element={element} />
          </button>
        );
      })}
      <Pops key={standing.id} bout={bout} />
      {countdown > 0 && (
        <p key={countdown} className="duel-countdown" aria-hidden>
          {countdown}
        </p>
      )}
    </>
  );
}
