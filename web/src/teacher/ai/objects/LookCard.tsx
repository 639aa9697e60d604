import { X } from "lucide-react";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";
import type { Box, Item } from "../../../api/protocol.ts";
import { messageOf } from "../../../ui/server/reword.ts";
import { useStore } from "../../data/store.ts";
import { Notice } from "../../parts/Failure.tsx";
import { useComplain } from "../../parts/Toaster.tsx";
import { isOver, useJob } from "../jobs.ts";
import { Progress } from "../Progress.tsx";
import { dropLook, finishLook, type Look, looksStore, photos } from "./looks.ts";

const colours = ["sun", "sea", "pink", "grass", "orange", "lilac"];
const colourOf = (rank: number) => `var(--${colours[rank % colours.length]})`;
const percent = (share: number) => `${share * 100}%`;

// A photo is not mirrored with the page, so these are physical and not logical.
function placeOf({ x, y, width, height }: Box): CSSProperties {
  return { left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}

/** One photo, with a box round each thing found in it and a tick for each kind of thing. */
export function LookCard({ look, number }: { look: Look; number: number }) {
  const { t } = useTranslation("ai");
  const complain = useComplain();
  const [{ ticked }] = useStore(looksStore);
  const { job, items = [], failure } = look;
  const working = !look.items && !failure;
  const { report, error } = useJob(working ? job : undefined, (news) => {
    if (isOver(news)) finishLook(news);
  });
  const photo = photos.get(job);
  const drop = () => dropLook(job).catch(complain);
  const nameOf = ({ label, score }: Item) => t("objects.item", { label, score });
  const tick = (label: string, on: boolean) => {
    const others = ticked.filter((each) => each !== label);
    looksStore.change({ ticked: on ? [...others, label] : others });
  };
  return (
    <li className="look stack">
      <div className="spread">
        <b>{t("objects.photo", { number })}</b>
        <button
          type="button"
          className="button plain small"
          aria-label={t("objects.remove", { number })}
          onClick={drop}
        >
          <X />
        </button>
      </div>
      {photo ? (
        <div className="photo">
          <img src={photo} alt={t("objects.photo", { number })} />
          {items.flatMap((item, rank) =>
            [...item.boxes.entries()].map(([index, box]) => (
              <span
                key={`${item.label} ${index}`}
                aria-hidden
                style={{
                  ...placeOf(box),
                  color: colourOf(rank),
                  zIndex: index === 0 ? items.length - rank : 0,
                }}
              >
                {index === 0 && <b style={{ background: colourOf(rank) }}>{nameOf(item)}</b>}
              </span>
            )),
          )}
        </div>
      ) : (
        <p className="hint">{t("objects.notKept")}</p>
      )}
      {working && <Progress report={report} error={error} cancel={drop} />}
      {failure && (
        <Notice bad>{messageOf({ message: failure, messagePhrase: look.failurePhrase })}</Notice>
      )}
      {look.items?.length === 0 && <Notice>{t("objects.nothing")}</Notice>}
      <div>
        {items.map((item, rank) => (
          <label key={item.label} className="tick">
            <input
              type="checkbox"
              checked={ticked.includes(item.label)}
              onChange={({ target }) => tick(item.label, target.checked)}
            />
            <i className="box-colour" style={{ background: colourOf(rank) }} />
            {nameOf(item)}
          </label>
        ))}
      </div>
    </li>
  );
}
