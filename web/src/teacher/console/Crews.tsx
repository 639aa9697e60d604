import { Bot, LifeBuoy, ListChecks } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ConsolePupil, GameMode, PieceId, SeatId, View } from "../../api/protocol.ts";
import { usePieceName } from "../../ui/usePieceName.ts";
import type { Give } from "../parts/useOrders.ts";
import { CrewCard } from "./CrewCard.tsx";
import { Member } from "./Member.tsx";
import { OutList } from "./OutList.tsx";
import { PupilMenu } from "./PupilMenu.tsx";
import { reseat } from "./pupilOrders.ts";
import { matching, roster } from "./roster.ts";
import { BossHealth } from "./Scores.tsx";
import { SelectionBar } from "./SelectionBar.tsx";

const searchFrom = 36;

interface Props {
  code: string;
  view: View;
  mode: GameMode;
  pupils: ConsolePupil[];
  give: Give;
  showPrivate: boolean;
  privacySwitch: ReactNode;
}

/** The pupils who are ticked. There is no selection until the teacher begins one. */
function useSelection() {
  const [selection, setSelection] = useState<Set<SeatId>>();
  const toggle = useCallback((seat: SeatId) => {
    setSelection((before) => {
      const next = new Set(before);
      if (!next.delete(seat)) next.add(seat);
      return next;
    });
  }, []);
  return { selection, setSelection, toggle };
}

/**
 * When a menu shuts, the focus goes back to the button that opened it. That is gone if its pupil
 * was removed, and then it goes to the heading whose ref this returns.
 */
function useFocusAfterMenu(openSeat: SeatId | undefined) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (openSeat === undefined) return;
    return () => {
      const button = document.querySelector<HTMLElement>(`[data-seat="${openSeat}"]`);
      (button ?? heading.current)?.focus({ preventScroll: true });
    };
  }, [openSeat]);
  return heading;
}

function NeedsHelp({ pupils }: { pupils: ConsolePupil[] }) {
  const { t } = useTranslation("teacher");
  return (
    <div className="needs-help">
      <b className="with-icon">
        <LifeBuoy />
        {t("console.struggling")}
      </b>
      <ul className="chips">
        {pupils.map(({ seat, name }) => (
          <li key={seat} className="chip" dir="auto">
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface MembersProps {
  pupils: ConsolePupil[];
  isBot: boolean;
  begun: boolean;
  showPrivate: boolean;
  selection?: Set<SeatId>;
  choose: (seat: SeatId) => void;
}

function Members({ pupils, isBot, begun, showPrivate, selection, choose }: MembersProps) {
  const { t } = useTranslation("teacher");
  return (
    <ul className="members">
      {pupils.map((pupil) => (
        <Member
          key={pupil.seat}
          pupil={pupil}
          showPrivate={showPrivate}
          selected={selection?.has(pupil.seat)}
          choose={choose}
        />
      ))}
      {isBot && (
        <li className="hint with-icon">
          <Bot />
          {t(begun ? "common:bot" : "live.botForNow")}
        </li>
      )}
    </ul>
  );
}

/** Everyone in the room, by crew, and all that the teacher can do about them. */
export function Crews({ code, view, mode, pupils, give, showPrivate, privacySwitch }: Props) {
  const { t } = useTranslation("teacher");
  const nameOf = usePieceName();
  const [search, setSearch] = useState("");
  const [menuSeat, setMenuSeat] = useState<SeatId>();
  const { selection, setSelection, toggle } = useSelection();
  const { seated, out } = useMemo(() => roster(pupils), [pupils]);
  const listed = useMemo(() => matching(seated, search), [seated, search]);
  const move = (seat: SeatId, crew: PieceId) => {
    const pupil = seated.find((each) => each.seat === seat);
    if (pupil && pupil.crew !== crew) void reseat(give, pupil, crew, nameOf(crew));
  };
  const inMenu = seated.find(({ seat }) => seat === menuSeat);
  const heading = useFocusAfterMenu(inMenu?.seat);
  const struggling = showPrivate ? seated.filter((pupil) => pupil.struggling) : [];
  const connected = seated.filter(({ present }) => present).length;
  const begun = view.status !== "lobby";
  return (
    <section className="stack screen-only">
      <div className="actions">
        <h2 ref={heading} tabIndex={-1}>
          {t("crews.name")}
        </h2>
        {seated.length > 0 && (
          <p className="chip">{t("console.connected", { connected, total: seated.length })}</p>
        )}
        <BossHealth view={view} />
        <p className="hint grow">{seated.length > 0 && !selection && t("console.hint")}</p>
        {(seated.length >= searchFrom || search) && (
          <input
            type="search"
            dir="auto"
            aria-label={t("console.find")}
            placeholder={t("console.find")}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        {(seated.length > 1 || selection) && (
          <button
            type="button"
            className="button"
            onClick={() => setSelection(selection ? undefined : new Set())}
          >
            <ListChecks />
            {t(selection ? "console.stopSelecting" : "console.select")}
          </button>
        )}
      </div>
      {selection && <SelectionBar {...{ seated, listed, selection, give }} select={setSelection} />}
      {struggling.length > 0 && <NeedsHelp pupils={struggling} />}
      {search && listed.length === 0 && <p role="status">{t("console.notFound")}</p>}
      <ul className="live-crews" data-many={view.crews.length > 4}>
        {view.crews.map((crew) => (
          <CrewCard
            key={crew.piece.id}
            crew={crew}
            mode={mode}
            begun={begun}
            receive={(seat) => move(seat, crew.piece.id)}
          >
            <Members
              pupils={listed.filter((pupil) => pupil.crew === crew.piece.id)}
              isBot={crew.size === 0}
              {...{ begun, showPrivate, selection }}
              choose={selection ? toggle : setMenuSeat}
            />
          </CrewCard>
        ))}
      </ul>
      {out.length > 0 && <OutList pupils={out} give={give} />}
      {inMenu && (
        <PupilMenu
          code={code}
          pupil={inMenu}
          crews={view.crews.length}
          give={give}
          showPrivate={showPrivate}
          privacySwitch={privacySwitch}
          close={() => setMenuSeat(undefined)}
        />
      )}
    </section>
  );
}
