import { Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { SetList } from "../../api/protocol.ts";
import { isolate } from "../../ui/isolate.ts";
import { ConfirmButton } from "../parts/ConfirmButton.tsx";
import { Disclosure } from "../parts/Disclosure.tsx";

interface Props {
  sets: SetList["deleted"];
  restore: (id: string) => Promise<void>;
  erase: (id: string) => Promise<void>;
}

/** The deleted sets, each to be brought back or erased for good. */
export function Bin({ sets, restore, erase }: Props) {
  const { t } = useTranslation("library");
  return (
    <Disclosure className="panel" summary={t("list.bin", { count: sets.length })}>
      <p className="hint">{t("list.binHint")}</p>
      {sets.map(({ id, title }) => (
        <div key={id} className="actions">
          <bdi className="grow">{title}</bdi>
          <button
            type="button"
            className="button small"
            aria-label={`${t("list.restore")}: ${title}`}
            onClick={() => restore(id)}
          >
            <Undo2 className="mirrored" />
            {t("list.restore")}
          </button>
          <ConfirmButton
            heading={t("list.eraseHeading", { title: isolate(title) })}
            hint={t("teacher:backups.eraseHint")}
            cancel={t("teacher:school.cancel")}
            confirm={t("list.erase")}
            act={() => erase(id)}
          >
            {t("list.erase")}
          </ConfirmButton>
        </div>
      ))}
    </Disclosure>
  );
}
