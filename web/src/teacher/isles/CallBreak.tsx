import { useTranslation } from "react-i18next";
import type { Isle } from "../../api/protocol.ts";
import { Cards } from "../parts/Cards.tsx";
import { useOrders } from "../parts/useOrders.ts";
import { RoomBreaks } from "./BreakNotes.tsx";
import { isles } from "./IsleSwitches.tsx";

/** Lets the teacher add a break to a game that is running. */
export function CallBreak({ code, called }: { code: string; called?: Isle }) {
  const { t } = useTranslation("teacher");
  const give = useOrders(code, async () => {});
  return (
    <>
      <Cards<Isle | "none">
        small
        legend={t("isles.call")}
        value={called ?? "none"}
        onChange={(isle) => give({ type: "call-break", isle: isle === "none" ? undefined : isle })}
        cards={[
          { value: "none", title: t("isles.none") },
          ...isles.map((value) => ({ value, title: t(`common:isle.${value}`) })),
        ]}
      />
      <RoomBreaks code={code} />
    </>
  );
}
