import { Check, Gift } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Extra } from "../../api/protocol.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { ThingPicture } from "../../ui/things/drawing.tsx";
import { useSeat } from "../seat.ts";
import { Scallop } from "../shop/Scallop.tsx";
import { Shells } from "../shop/Shells.tsx";
import { WearButton } from "./WearButton.tsx";

/** A thing that cannot be bought keeps its name and its colours secret until it is found. */
function useWare(extra: Extra) {
  const { t } = useTranslation("album");
  const { me, shop } = useSeat();
  const owned = me.extras.includes(extra);
  const price = owned ? undefined : shop.find((each) => each.extra === extra)?.shells;
  const secret = !owned && price === undefined;
  return { owned, price, secret, name: t(secret ? "secret" : `things:name.${extra}`) };
}

/** One set. A tap only picks a thing out, and buying it takes another, somewhere else. */
export function Page({ name, extras, back }: { name: string; extras: Extra[]; back: () => void }) {
  const { t } = useTranslation("album");
  const { me } = useSeat();
  const [picked, setPicked] = useState<Extra>();
  return (
    <div className="middle album">
      <header>
        <Heading>{t(`things:set.${name}`)}</Heading>
        <Shells />
      </header>
      <div className="album-wares">
        {extras.map((extra) => (
          <Ware key={extra} extra={extra} picked={picked === extra} pick={() => setPicked(extra)} />
        ))}
      </div>
      <div className="card album-till" aria-live="polite">
        {picked ? (
          <Till key={picked} extra={picked} />
        ) : (
          <>
            <Avatar look={me.look} size="7rem" />
            <p>{t("hint")}</p>
          </>
        )}
      </div>
      <button type="button" className="button" onClick={back}>
        {t("back")}
      </button>
    </div>
  );
}

function Ware({ extra, picked, pick }: { extra: Extra; picked: boolean; pick: () => void }) {
  const { t } = useTranslation("album");
  const { me } = useSeat();
  const { owned, price, secret, name } = useWare(extra);
  const worn = me.look.extra === extra;
  return (
    <button
      type="button"
      className="button"
      aria-pressed={picked}
      data-owned={owned}
      onClick={pick}
    >
      <ThingPicture extra={extra} size="3.9rem" silhouette={!owned} />
      <span className="visually-hidden">{name} </span>
      {secret && <Gift />}
      {owned && (
        <Check
          strokeWidth={4}
          role="img"
          aria-label={t(worn ? "worn" : "owned")}
          className={worn ? "album-worn" : undefined}
        />
      )}
      {price !== undefined && (
        <span className="row" role="img" aria-label={t("controller:shop.shells", { count: price })}>
          <Scallop />
          {price}
        </span>
      )}
    </button>
  );
}

function Till({ extra }: { extra: Extra }) {
  const { t } = useTranslation("album");
  const { me } = useSeat();
  const { owned, price, secret, name } = useWare(extra);
  const short = (price ?? 0) - me.shells;
  return (
    <>
      <div className="pop" key={`${owned}`}>
        {secret ? (
          <ThingPicture extra={extra} size="7rem" silhouette />
        ) : (
          <Avatar look={{ ...me.look, extra }} size="7rem" mood={owned ? "cheering" : "happy"} />
        )}
      </div>
      <div className="stack">
        <h2>{name}</h2>
        {secret && <p>{t("howFound")}</p>}
        {short > 0 && <p>{t("short", { count: short })}</p>}
        {!secret && short <= 0 && <WearButton extra={extra} price={price} />}
      </div>
    </>
  );
}
