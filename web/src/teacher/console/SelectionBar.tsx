import { useTranslation } from "react-i18next";
import type { ConsolePupil, SeatId, Standing } from "../../api/protocol.ts";
import type { Give } from "../parts/useOrders.ts";
import { setStanding } from "./pupilOrders.ts";

const groups = {
  all: () => true,
  silent: ({ answers }: ConsolePupil) => answers.answered === 0,
  away: ({ present }: ConsolePupil) => !present,
};

interface Props {
  seated: ConsolePupil[];
  /** Those that the search leaves. Selecting a group takes only these. */
  listed: ConsolePupil[];
  selection: Set<SeatId>;
  select: (selection: Set<SeatId> | undefined) => void;
  give: Give;
}

/** Clears many seats at once, as after a flood of scripted joins. */
export function SelectionBar({ seated, listed, selection, select, give }: Props) {
  const { t } = useTranslation("teacher");
  const chosen = seated.filter(({ seat }) => selection.has(seat));
  const count = chosen.length;
  const put = async (standing: Standing) => {
    if (await setStanding(give, chosen, standing)) select(undefined);
  };
  return (
    <div className="selection-bar">
      {Object.entries(groups).map(([group, isIn]) => (
        <button
          key={group}
          type="button"
          className="button small"
          onClick={() => select(new Set(listed.filter(isIn).map(({ seat }) => seat)))}
        >
          {t(`console.group.${group}`)}
        </button>
      ))}
      <b className="grow" role="status">
        {t("console.selected", { count })}
      </b>
      <button type="button" className="button" disabled={!count} onClick={() => put("banned")}>
        {t("console.banSelected")}
      </button>
      <button
        type="button"
        className="button danger"
        disabled={!count}
        onClick={() => put("removed")}
      >
        {t("console.removeSelected")}
      </button>
    </div>
  );
}
