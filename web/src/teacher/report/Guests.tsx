import { useTranslation } from "react-i18next";
import type { ClassId, Report, ReportPupil } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { byName } from "../data/format.ts";
import { players } from "../data/tally.ts";
import { useResource } from "../data/useResource.ts";
import { Disclosure } from "../parts/Disclosure.tsx";
import { Pending } from "../parts/Failure.tsx";
import { PupilName } from "../parts/marks.tsx";
import type { Give } from "../parts/useOrders.ts";

interface Props {
  classId: ClassId;
  report: Report;
  give: Give;
}

/** Says which pupil of the class each guest was. */
export function Guests(props: Props) {
  const { t } = useTranslation("teacher");
  const count = players(props.report).filter(({ pupil }) => pupil === undefined).length;
  return (
    <Disclosure className="panel screen-only guests" summary={t("guests.summary", { count })}>
      <Matches {...props} />
    </Disclosure>
  );
}

function Matches({ classId, report, give }: Props) {
  const { t } = useTranslation("teacher");
  const { data, error, reload } = useResource("GET /classes/{id}", { id: classId });
  if (!data) return <Pending error={error} retry={reload} />;
  const seats = players(report).map((seat) => ({ ...seat, name: seat.playedAs ?? seat.name }));
  const taken = new Set(seats.map(({ pupil }) => pupil));
  const classmates = byName(data.pupils);
  const match = ({ seat, name, pupil }: ReportPupil, value: string) => {
    const chosen = classmates.find(({ id }) => String(id) === value);
    const names = { guest: isolate(name), name: isolate(chosen?.name ?? "") };
    return give(
      { type: "match", seat, pupil: chosen?.id },
      {
        text: t(chosen ? "guests.matched" : "guests.unmatched", names),
        undo: { type: "match", seat, pupil },
      },
    );
  };
  const ownName = ({ pupil, playedAs }: ReportPupil) => pupil !== undefined && !playedAs;
  const known = seats.filter(ownName);
  const list = (listed: ReportPupil[]) => (
    <ul className="lines match-list">
      {listed.map((seat) => (
        <li key={seat.seat} className={seat.pupil === undefined ? "guest" : undefined}>
          <PupilName pupil={seat} />
          <select
            aria-label={t("guests.who", { name: seat.name })}
            value={seat.pupil ?? ""}
            onChange={(event) => match(seat, event.target.value)}
          >
            <option value="">{t("guests.none")}</option>
            {classmates
              .filter(({ id }) => id === seat.pupil || !taken.has(id))
              .map(({ id, name }) => (
                <option key={id} value={id} dir="auto">
                  {name}
                </option>
              ))}
          </select>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <p className="hint">{t("guests.hint")}</p>
      {list(seats.filter((seat) => !ownName(seat)))}
      {known.length > 0 && (
        <Disclosure summary={t("guests.same", { total: known.length })}>{list(known)}</Disclosure>
      )}
    </>
  );
}
