import { Check } from "lucide-react";
import { useState } from "react";
import type { LandingView, PieceId, View } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { PowerPicture } from "../../ui/Power.tsx";
import { tint, useStage, variables } from "../data/room.ts";
import { head } from "./Flights.tsx";

const mostSparks = 5;

/** About where a crew's card stands, along the bottom of the screen. */
function berth(crew: PieceId, { crews }: View): string {
  const side = document.dir === "rtl" ? -1 : 1;
  const across = (crew - (crews.length - 1) / 2) * Math.min(22, 98 / crews.length);
  return `${50 + side * across}vw, 86vh`;
}

function Landing({ landing: { card, look, ageMs } }: { landing: LandingView }) {
  const { view } = useStage();
  // A stage that is told late shows only what is left of the flight.
  const [delay] = useState(-ageMs);
  const { piece, target = piece, tile, power, amount } = card;
  const style = variables({
    from: berth(piece, view),
    to: tile === undefined ? head(target) : "var(--tile, 50vw, 45vh)",
    delay: `${delay}ms`,
  });
  return (
    <div className="landing" data-on={tile} style={{ ...style, ...tint(piece, view) }}>
      <span>
        {look && <Avatar look={look} size="1.5em" mood="cheering" />}
        <PowerPicture power={power} size="1.3em" />
        <bdi dir="ltr">{`${target === piece ? "+" : "−"}${amount}`}</bdi>
      </span>
    </div>
  );
}

/** What moves during the questions: each right answer flies to its crew, and each card lands. */
export function Landings() {
  const { view } = useStage();
  const { sprint, landings = [] } = view;
  const sparks = sprint?.crews.flatMap(({ crew, right = 0 }) =>
    Array.from({ length: Math.min(right, mostSparks) }, (_, back) => right - back).map((count) => (
      <div
        key={`${sprint.id} ${crew} ${count}`}
        className="spark"
        style={{
          ...variables({
            from: `${20 + ((count * 37 + crew * 23) % 75)}vw 24vh`,
            via: head(crew),
            to: berth(crew, view),
          }),
          ...tint(crew, view),
        }}
      >
        <Check strokeWidth={4} />
      </div>
    )),
  );
  return (
    <>
      {sparks}
      {landings.map((landing) => (
        <Landing key={landing.id} landing={landing} />
      ))}
    </>
  );
}
