import { createContext, use, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError, api } from "../../api/http.ts";
import type { Move, Order, PieceId } from "../../api/protocol.ts";
import { fetchAndReword } from "../../ui/server/reword.ts";

type Command = "start" | "pause" | "resume" | "skip" | "next" | "end" | "add-time" | "delay-bell";

/** The teacher's hold on this room. */
export interface Orders {
  /** Resolves with whether it was carried out. */
  order(order: Command | Order): Promise<boolean>;
  /** Why the last one failed. */
  trouble?: string;
}

export const OrdersContext = createContext<Orders | undefined>(undefined);

/** State that clears itself after a few seconds. */
export function usePassing<Value>(): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    if (value === undefined) return;
    const timer = setTimeout(() => setValue(undefined), 6000);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}

export function useRoomOrders(code: string): Orders {
  const { t } = useTranslation("stage");
  const [trouble, setTrouble] = usePassing<string>();
  async function order(given: Command | Order): Promise<boolean> {
    try {
      if (typeof given === "string") await api(`POST /rooms/{code}/${given}`, { code });
      else await api("POST /rooms/{code}/orders", { code, body: given });
      setTrouble(undefined);
      return true;
    } catch (error) {
      const refused = error instanceof ApiError && error.status > 0;
      setTrouble(refused ? await fetchAndReword(error) : t("controls.unreachable"));
      return false;
    }
  }
  return { order, trouble };
}

export function useOrders(): Orders & { actFor(crew: PieceId, move: Move): Promise<boolean> } {
  const orders = use(OrdersContext);
  if (!orders) throw new Error("This component belongs inside the stage.");
  return { ...orders, actFor: (crew, move) => orders.order({ type: "act-for", crew, move }) };
}
