import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import { Heading } from "../../ui/Heading.tsx";

/** A practice game has one seat, so the next pupil needs a game of their own, from its `link`. */
export function PracticeTaken({ link, children }: { link: string; children: ReactNode }) {
  const { t } = useTranslation("controller");
  return (
    <main className="screen centred">
      <Heading>{t("practice.heading")}</Heading>
      <p>{t("practice.taken")}</p>
      <button type="button" className="button go" onClick={() => location.assign(at(link))}>
        {t("practice.own")}
      </button>
      {children}
    </main>
  );
}
