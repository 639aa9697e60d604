import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Extra } from "../../api/protocol.ts";
import { useSeat } from "../seat.ts";
import { useReady } from "../usePicking.ts";

/** Puts a thing on or takes it off. With a price, it buys the thing first. */
export function WearButton({ extra, price }: { extra: Extra; price?: number }) {
  const { t } = useTranslation("album");
  const { me, send } = useSeat();
  const ready = useReady();
  const [sending, setSending] = useState(false);
  const worn = me.look.extra === extra;
  const press = async () => {
    if (!ready || sending) return;
    setSending(true);
    if (price === undefined || (await send({ type: "buy", extra }))) {
      await send({ type: "dress", look: { ...me.look, extra: worn ? undefined : extra } });
    }
    setSending(false);
  };
  return (
    <button
      type="button"
      className={worn ? "button album-wear" : "button album-wear good"}
      aria-disabled={!ready || sending}
      onClick={press}
    >
      {price === undefined ? t(worn ? "takeOff" : "wear") : t("buy", { count: price })}
    </button>
  );
}
