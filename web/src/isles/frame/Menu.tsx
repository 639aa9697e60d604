import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Isle } from "../../api/protocol.ts";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { Emblem } from "./Emblem.tsx";
import { Panel } from "./Panel.tsx";
import { type SettingsProps, SettingsRows } from "./SettingsRows.tsx";

type Page = "settings" | "controls" | "credits" | "mainMenu" | "quit";

interface Props extends SettingsProps {
  isle: Isle;
  controls: string[];
  /** Starts from the title screen, and resumes from the pause screen. */
  play(): void;
  /** It is left out on the title screen. */
  mainMenu?(): void;
  quit(): void;
  /** The game goes on behind the menu. */
  unpausable: boolean;
}

function ControlsTable({ rows }: { rows: string[] }) {
  const { t } = useTranslation("isles");
  const devices = ["touch", "keys", "pad"];
  return (
    <table className="isle-controls">
      <thead>
        <tr>
          {["what", ...devices].map((column) => (
            <th key={column} scope="col">
              {t(`controls.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{t(`${row}.what`)}</th>
            {devices.map((device) => (
              <td key={device}>{t(`${row}.${device}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The title screen and the pause screen of free play. */
export function Menu({ isle, controls, play, mainMenu, quit, unpausable, ...settings }: Props) {
  const { t } = useTranslation("isles");
  const [page, setPage] = useState<Page>();
  const button = (name: string, press: (() => void) | undefined, kind = "") => (
    <button key={name} type="button" className={`button ${kind}`} onClick={press}>
      {t(`menu.${name}`)}
    </button>
  );
  const back = () => setPage(undefined);
  if (page === "mainMenu" || page === "quit") {
    return (
      <Panel key={page} title={t("menu.leaving")}>
        <p>{t(mainMenu ? "menu.lost" : "menu.toHarbour")}</p>
        {button("stay", back, "go")}
        {button(page, page === "quit" ? quit : mainMenu)}
      </Panel>
    );
  }
  if (page) {
    return (
      <Panel key={page} title={t(`menu.${page}`)}>
        {page === "settings" && <SettingsRows {...settings} />}
        {page === "controls" && <ControlsTable rows={controls} />}
        {page === "credits" && <p>{t("menu.madeOf")}</p>}
        {button("back", back)}
      </Panel>
    );
  }
  const pages: Page[] = ["settings", "controls", mainMenu ? "mainMenu" : "credits", "quit"];
  return (
    <Panel
      key="top"
      title={mainMenu ? t(unpausable ? "menu.goesOn" : "menu.paused") : t(`common:isle.${isle}`)}
    >
      {!mainMenu && <Emblem isle={isle} />}
      {!mainMenu && <p>{t(`about.${isle}`)}</p>}
      {button(mainMenu ? "resume" : "start", play, "go")}
      <div className="isle-pair">{pages.map((name) => button(name, () => setPage(name)))}</div>
      <LanguagePicker />
    </Panel>
  );
}
