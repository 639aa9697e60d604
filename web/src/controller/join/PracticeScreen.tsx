import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { at, here } from "../../api/address.ts";
import type { PracticeOffer } from "../../api/protocol.ts";
import type { RootRoutes } from "../../api/routes.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Heading } from "../../ui/Heading.tsx";
import { Island } from "../../ui/Island.tsx";

type Trouble = "gone" | "suspended" | "busy" | "unreachable";

const troubles: Record<number, Trouble> = { 404: "gone", 409: "suspended", 429: "busy" };

// It takes only the types of the client, to keep the first load small.
async function ask<Method extends "GET" | "POST">(
  method: Method,
): Promise<RootRoutes[`${Method} /api/practice/{key}`]["reply"] | Trouble> {
  const response = await fetch(at(`/api${here()}`), { method }).catch(() => undefined);
  return response?.ok ? response.json() : (troubles[response?.status ?? 0] ?? "unreachable");
}

/** Where a practice link leads. Starting opens a room for this pupil alone. */
export function PracticeScreen({ enter }: { enter: (code: string) => void }) {
  const { t } = useTranslation("controller");
  const [offer, setOffer] = useState<PracticeOffer>();
  const [trouble, setTrouble] = useState<Trouble>();
  const [busy, setBusy] = useState(false);
  const look = useCallback(async () => {
    const reply = await ask("GET");
    if (typeof reply === "string") return setTrouble(reply);
    setOffer(reply);
    setTrouble(reply.suspended ? "suspended" : undefined);
  }, []);
  useEffect(() => void look(), [look]);
  const start = async () => {
    setBusy(true);
    const reply = await ask("POST");
    setBusy(false);
    if (typeof reply === "string") setTrouble(reply);
    else enter(reply.code);
  };
  return (
    <main className="screen centred">
      <Heading>{offer?.title || t("practice.heading")}</Heading>
      <div className="on-island">
        <Island />
        <div>
          <Avatar look={{ colour: 0, hat: 0 }} size="5.5em" mood="cheering" />
        </div>
      </div>
      {(trouble || offer) && (
        <p className="card" role="status">
          {trouble ? t(`practice.${trouble}`) : t("practice.about", { count: offer?.minutes })}
        </p>
      )}
      {(trouble || offer) && (
        <button
          type="button"
          className="button go"
          disabled={busy}
          onClick={trouble ? look : start}
        >
          {t(trouble ? "practice.retry" : "practice.start")}
        </button>
      )}
    </main>
  );
}
