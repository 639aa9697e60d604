import { api } from "../../api/http.ts";
import type { Order } from "../../api/protocol.ts";
import { useComplain, useToast } from "./Toaster.tsx";

/** Resolves with whether the order was carried out. `done` says so, and offers the way back. */
export type Give = (order: Order, done?: { text: string; undo: Order }) => Promise<boolean>;

/** Gives a room orders, and calls `refresh` after each. */
export function useOrders(code: string, refresh: () => Promise<unknown>): Give {
  const toast = useToast();
  const complain = useComplain();
  const give: Give = async (order, done) => {
    try {
      await api("POST /rooms/{code}/orders", { code, body: order });
    } catch (error) {
      complain(error);
      return false;
    }
    if (done) toast({ text: done.text, undo: () => give(done.undo) });
    await refresh();
    return true;
  };
  return give;
}
