import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Isle, Look } from "../../api/protocol.ts";
import { Emblem } from "./Emblem.tsx";
import type { IsleSocket } from "./isleSocket.ts";
import { Loading } from "./Loading.tsx";
import { Menu } from "./Menu.tsx";
import { Panel } from "./Panel.tsx";
import { Playing } from "./Playing.tsx";
import { useSettings } from "./settings.ts";
import { useIsle } from "./useIsle.ts";

interface Props {
  isle: Isle;
  socket: IsleSocket;
  look: Look;
  owner: string;
  quit(): void;
}

/** One isle, from its loading screen through its title screen to play. */
export function FreePlay({ isle, quit, ...pupil }: Props) {
  const { t } = useTranslation();
  const opening = useIsle(isle);
  const { opened } = opening;
  const [screen, setScreen] = useState<"title" | "playing" | "paused">("title");
  const [settings, change] = useSettings();
  const [unpausable, setUnpausable] = useState(false);
  const paused = screen === "paused";
  const toTitle = () => setScreen("title");
  return (
    <main className="isle" data-isle={isle}>
      <h1 className="visually-hidden">{t(`isle.${isle}`)}</h1>
      {!opened && (
        <Panel title={t(`isle.${isle}`)}>
          <Emblem isle={isle} />
          <Loading opening={opening} />
        </Panel>
      )}
      {opened && screen !== "title" && (
        <Playing
          {...pupil}
          {...{ opened, settings, paused, setUnpausable }}
          finish={toTitle}
          toggleMenu={() => setScreen(paused ? "playing" : "paused")}
        />
      )}
      {opened && screen !== "playing" && (
        <Menu
          key={screen}
          {...{ isle, settings, change, quit, unpausable }}
          controls={opened.module.controls}
          play={() => setScreen("playing")}
          mainMenu={paused ? toTitle : undefined}
        />
      )}
    </main>
  );
}
