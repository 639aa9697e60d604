import { ALargeSmall, Hourglass, ListMinus, Volume2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Support } from "../../api/protocol.ts";
import { Switch } from "./Switch.tsx";

const kinds = [
  { kind: "moreTime", Icon: Hourglass },
  { kind: "fewerChoices", Icon: ListMinus },
  { kind: "readAloud", Icon: Volume2 },
  { kind: "largerText", Icon: ALargeSmall },
] as const;

interface Props {
  support: Support;
  /** Settles once `support` holds what the server has. */
  save: (support: Support) => Promise<unknown>;
}

export function SupportSwitches({ support, save }: Props) {
  const { t } = useTranslation("teacher");
  // A second click may come before the first is saved, and must build on it.
  const [unsaved, setUnsaved] = useState<Support>();
  const shown = unsaved ?? support;
  const change = async (next: Support) => {
    setUnsaved(next);
    await save(next);
    setUnsaved((latest) => (latest === next ? undefined : latest));
  };
  return (
    <fieldset>
      <legend>{t("support.heading")}</legend>
      <div className="supports">
        {kinds.map(({ kind }) => (
          <Switch
            key={kind}
            label={t(`support.${kind}`)}
            on={shown[kind]}
            onChange={(on) => change({ ...shown, [kind]: on })}
          />
        ))}
      </div>
      <p className="hint">{t("support.hint")}</p>
    </fieldset>
  );
}

export function SupportIcons({ support }: { support: Support }) {
  const { t } = useTranslation("teacher");
  return kinds
    .filter(({ kind }) => support[kind])
    .map(({ kind, Icon }) => (
      <span key={kind} className="support-icon" title={t(`support.${kind}`)}>
        <Icon role="img" aria-label={t(`support.${kind}`)} />
      </span>
    ));
}
