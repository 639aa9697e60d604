import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Extra, Price } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { useSeat } from "../seat.ts";
import { useReady } from "../usePicking.ts";
import { Scallop } from "./Scallop.tsx";
import { Shells } from "./Shells.tsx";

/** Things to wear. A tap only picks one out, and buying it takes another, somewhere else. */
export function Shop({ close }: { close: () => void }) {
  const { t } = useTranslation("controller");
  const { me, shop } = useSeat();
  const [picked, setPicked] = useState<Price>();
  // Treasures from the isles are worn from here too.
  const found = me.extras.filter((extra) => shop.every((price) => price.extra !== extra));
  const wares = [...shop, ...found.map((extra) => ({ extra, shells: 0 }))];
  const tag = ({ extra, shells }: Price) => {
    if (me.look.extra === extra) return t("shop.worn");
    if (me.extras.includes(extra)) return t("shop.owned");
    return (
      <span className="row" role="img" aria-label={t("shop.shells", { count: shells })}>
        <Scallop />
        {shells}
      </span>
    );
  };
  return (
    <div className="middle">
      <div className="row">
        <Heading>{t("shop.heading")}</Heading>
        <Shells />
      </div>
      <div className="wares">
        {wares.map((price) => (
          <button
            key={price.extra}
            type="button"
            className="button ware"
            aria-pressed={picked?.extra === price.extra}
            onClick={() => setPicked(price)}
          >
            <Avatar look={{ ...me.look, extra: price.extra }} size="4.75rem" />
            <b>{t(`common:extra.${price.extra}`)}</b> {tag(price)}
          </button>
        ))}
      </div>
      <div className="till" aria-live="polite">
        {picked ? <Till key={picked.extra} price={picked} /> : <p>{t("shop.hint")}</p>}
      </div>
      <button type="button" className="button" onClick={close}>
        {t("shop.close")}
      </button>
    </div>
  );
}

function Till({ price: { extra, shells } }: { price: Price }) {
  const { t } = useTranslation("controller");
  const { me, send } = useSeat();
  const ready = useReady();
  const [sending, setSending] = useState(false);
  const owned = me.extras.includes(extra);
  const worn = me.look.extra === extra;
  if (!owned && me.shells < shells) return <p>{t("shop.short", { count: shells - me.shells })}</p>;
  const wear = (next?: Extra) => send({ type: "dress", look: { ...me.look, extra: next } });
  const press = async () => {
    if (!ready || sending) return;
    setSending(true);
    if (owned || (await send({ type: "buy", extra }))) await wear(worn ? undefined : extra);
    setSending(false);
  };
  return (
    <button type="button" className="button go" aria-disabled={!ready || sending} onClick={press}>
      {owned ? t(worn ? "shop.takeOff" : "shop.wear") : t("shop.buy", { count: shells })}
    </button>
  );
}
