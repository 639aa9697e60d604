import { Copy, Presentation } from "lucide-react";
import { useTranslation } from "react-i18next";
import { at } from "../../api/address.ts";
import { Disclosure } from "../parts/Disclosure.tsx";
import { useComplain, useToast } from "../parts/Toaster.tsx";

interface Props {
  code: string;
  primary?: boolean;
  onClick?: () => void;
}

export function StageButton({ code, primary, onClick }: Props) {
  const { t } = useTranslation("teacher");
  return (
    <a
      className={primary ? "button primary" : "button"}
      href={at(`/stage/${code}`)}
      target="_blank"
      rel="noreferrer"
      onClick={onClick}
    >
      <Presentation />
      {t("controls.stage")}
    </a>
  );
}

/** The stage's link for another computer. It holds a secret, so it can be copied unseen. */
export function StageLink({ url, shown }: { url: string; shown: boolean }) {
  const { t } = useTranslation("teacher");
  const toast = useToast();
  const complain = useComplain();
  const copy = () =>
    navigator.clipboard.writeText(url).then(() => toast({ text: t("controls.copied") }), complain);
  return (
    <Disclosure summary={t("controls.elsewhere")}>
      <p>{t("controls.elsewhereHint")}</p>
      <div className="with-button">
        {shown ? (
          <input
            readOnly
            dir="ltr"
            value={url}
            aria-label={t("controls.stageLink")}
            onFocus={(event) => event.target.select()}
          />
        ) : (
          <p className="hint">{t("controls.linkHidden")}</p>
        )}
        <button type="button" className="button" onClick={copy}>
          <Copy />
          {t("controls.copy")}
        </button>
      </div>
    </Disclosure>
  );
}
