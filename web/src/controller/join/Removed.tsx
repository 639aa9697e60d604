import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { longestNickname } from "../../api/limits.ts";
import type { Refused } from "../../api/protocol.ts";
import { Heading } from "../../ui/Heading.tsx";

interface Props {
  rejoin: () => Promise<Refused | undefined>;
  children: ReactNode;
}

export function Removed({ rejoin, children }: Props) {
  const { t } = useTranslation("controller");
  const [refusal, setRefusal] = useState<Refused>();
  return (
    <main className="screen centred">
      <Heading>{t("standing.out")}</Heading>
      <p>{t("standing.removed")}</p>
      <button type="button" className="button go" onClick={() => rejoin().then(setRefusal)}>
        {t("standing.rejoin")}
      </button>
      <div role="alert">
        {refusal && (
          <p className="card problem">{t(`refusal.${refusal.cause}`, { most: longestNickname })}</p>
        )}
      </div>
      {children}
    </main>
  );
}
