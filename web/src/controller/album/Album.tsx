import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Extra } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";
import { ThingPicture } from "../../ui/things/drawing.tsx";
import { sets } from "../../ui/things/things.ts";
import { useSeat } from "../seat.ts";
import { Scallop } from "../shop/Scallop.tsx";
import { Shells } from "../shop/Shells.tsx";
import { Page } from "./Page.tsx";

/** The sets of things to collect, each of which opens at its own page. */
export function Album({ close }: { close: () => void }) {
  const { t } = useTranslation("album");
  const { me } = useSeat();
  const [open, setOpen] = useState<(typeof sets)[number]>();
  if (open) return <Page {...open} back={() => setOpen(undefined)} />;
  const total = sets.flatMap(({ extras }) => extras).length;
  return (
    <div className="middle album">
      <header>
        <Heading>{t("controller:shop.heading")}</Heading>
        <b>{t("progress", { have: me.extras.length, total })}</b>
        <Shells />
      </header>
      <div className="album-sets">
        {sets.map((set) => (
          <Cover key={set.name} {...set} open={() => setOpen(set)} />
        ))}
      </div>
      <button type="button" className="button" onClick={close}>
        {t("controller:shop.close")}
      </button>
    </div>
  );
}

function Cover({ name, extras, open }: { name: string; extras: Extra[]; open: () => void }) {
  const { t } = useTranslation("album");
  const { me, shop } = useSeat();
  const owned = extras.filter((extra) => me.extras.includes(extra));
  const affordable = shop.some(
    ({ extra, shells }) => extras.includes(extra) && !owned.includes(extra) && shells <= me.shells,
  );
  const cover = owned.at(-1) ?? extras[0];
  return (
    <button
      type="button"
      className="button"
      data-full={owned.length === extras.length}
      onClick={open}
    >
      {cover && <ThingPicture extra={cover} size="3.2rem" />}
      <span>
        <b>{t(`things:set.${name}`)}</b>{" "}
        {t("progress", { have: owned.length, total: extras.length })}
        <span className="album-pips">
          {extras.map((extra, at) => (
            <i key={extra} data-on={at < owned.length} />
          ))}
        </span>
      </span>
      {affordable && (
        <span className="album-flag" role="img" aria-label={t("affordable")}>
          <Scallop />
        </span>
      )}
    </button>
  );
}
