import { useTranslation } from "react-i18next";
import { Avatar } from "../../ui/Avatar.tsx";
import { Island } from "../../ui/Island.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { CodeForm } from "./CodeForm.tsx";

interface Props {
  enter: (code: string) => void;
  /** A code that no room has. */
  wrong?: string;
}

export function CodeScreen({ enter, wrong }: Props) {
  const { t } = useTranslation("controller");
  return (
    <main className="screen centred">
      <h1 className="logo">{t("common:product")}</h1>
      <div className="on-island">
        <Island />
        <div>
          <Avatar look={{ colour: 5, hat: 5 }} size="4em" />
          <Avatar look={{ colour: 0, hat: 0 }} size="5.5em" mood="cheering" />
          <Avatar look={{ colour: 2, hat: 4 }} size="4em" />
        </div>
      </div>
      <CodeForm kind="code" wrong={wrong} enter={async (code) => void enter(code)} />
      <LanguagePicker />
    </main>
  );
}
