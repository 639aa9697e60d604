import { Avatar } from "../ui/Avatar.tsx";
import { CrewBadge } from "../ui/CrewBadge.tsx";
import { crewStyle } from "../ui/crews.ts";
import { usePieceName } from "../ui/usePieceName.ts";
import { useSeat } from "./seat.ts";

/** Who this device plays as, on the crew's colour, so that a teacher can tell at a glance. */
export function TopBar() {
  const { me } = useSeat();
  const nameOf = usePieceName();
  return (
    <header className="top-bar" style={{ background: `var(--${crewStyle(me.crew).colour})` }}>
      <Avatar look={me.look} size="2.5em" />
      <span className="name">
        <bdi>{me.name}</bdi>
      </span>
      <span className="chip">
        <CrewBadge crew={me.crew} />
        {nameOf(me.crew)}
      </span>
    </header>
  );
}
