import { Copy } from "lucide-react";
import { useTranslation } from "react-i18next";
import { QrCode } from "../../ui/QrCode.tsx";
import { useComplain, useToast } from "./Toaster.tsx";

/** A link for pupils, to scan or to copy. */
export function SharedLink({ link, label }: { link: string; label: string }) {
  const { t } = useTranslation("library");
  const toast = useToast();
  const complain = useComplain();
  const copy = () =>
    navigator.clipboard.writeText(link).then(() => toast({ text: t("practice.copied") }), complain);
  return (
    <div className="practice-link">
      <QrCode text={link} label={t("practice.qr")} />
      <div className="stack">
        <input
          type="text"
          readOnly
          aria-label={label}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <button type="button" className="button" onClick={copy}>
          <Copy />
          {t("practice.copy")}
        </button>
      </div>
    </div>
  );
}
