import { Suspense } from "react";
import { useTranslation } from "react-i18next";
import type { Extra } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";
import { lazyPart } from "../../ui/lazy.ts";

// The doors to the folder `album`, which is fetched when one of them is first opened.

const fetchAlbum = () => import("../album/index.ts");
const Album = lazyPart(() => fetchAlbum().then((all) => [all.Album, all.texts]));
const Find = lazyPart(() => fetchAlbum().then((all) => [all.Find, all.texts]));
const Awards = lazyPart(() => fetchAlbum().then((all) => [all.Awards, all.texts]));

export function Shop({ close }: { close: () => void }) {
  const { t } = useTranslation("controller");
  const waiting = (
    <div className="middle">
      <Heading className="waiting">{t("shop.heading")}</Heading>
      <button type="button" className="button" onClick={close}>
        {t("shop.close")}
      </button>
    </div>
  );
  return (
    <Suspense fallback={waiting}>
      <Album close={close} />
    </Suspense>
  );
}

/** Celebrates one of `me.found`, and offers to put it on. */
export function Found({ extra }: { extra: Extra }) {
  return (
    <Suspense>
      <Find key={extra} extra={extra} />
    </Suspense>
  );
}

export function OwnAwards() {
  return (
    <Suspense>
      <Awards />
    </Suspense>
  );
}
