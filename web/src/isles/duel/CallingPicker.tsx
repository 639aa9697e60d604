import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSocketState } from "../../api/socketClient.ts";
import { prefer, preference } from "../../ui/preferences.ts";
import type { IsleSocket } from "../frame/isleSocket.ts";
import type { Element } from "../wire.ts";
import { ElementBadge } from "./ElementBadge.tsx";
import { elements } from "./elements.ts";

/** The class last picked on this device. */
export function keptCalling(): Element {
  return elements.find((each) => each === preference("calling")) ?? "fire";
}

export function Callings({ picked, pick }: { picked: Element; pick(calling: Element): void }) {
  const { t } = useTranslation("isles");
  const press = (calling: Element) => {
    prefer("calling", calling);
    pick(calling);
  };
  return (
    <div className="callings">
      {elements.map((each) => (
        <button
          key={each}
          type="button"
          className="button"
          aria-pressed={each === picked}
          onClick={() => press(each)}
        >
          <ElementBadge element={each} />
          <span>
            <b>{t(`calling.${each}.name`)}</b> {t(`calling.${each}.power`)}
          </span>
        </button>
      ))}
    </div>
  );
}

/** In a break's briefing, the server is told of each choice as it is made. */
export function CallingPicker({ socket }: { socket: IsleSocket }) {
  const [calling, setCalling] = useState(keptCalling);
  const { online } = useSocketState(socket);
  useEffect(() => {
    if (online) socket.send({ type: "seek", calling });
  }, [socket, online, calling]);
  return <Callings picked={calling} pick={setCalling} />;
}
