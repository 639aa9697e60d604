import type { Reach, System } from "../../api/protocol.ts";

export type Remedy =
  | "network"
  | "host"
  | "sameWifi"
  | "firewall"
  | "hotspot"
  | "filter"
  | "staff"
  | "windowsFirewall"
  | "publicNetwork"
  | "windowsProgram";

export interface Verdict {
  /** A text under `connection.verdict`. */
  key: string;
  tone: "waiting" | "good" | "bad";
  remedies: Remedy[];
}

/**
 * What a `reach` means for the teacher. Silence is a fault only once they have had time to try a
 * device, and a page without a socket only if there was a room to join.
 */
export function verdictOn(
  reach: Reach,
  waited: boolean,
  hasRoom: boolean,
  system?: System,
): Verdict {
  const firewall: Remedy[] =
    system === "windows" ? ["windowsFirewall", "publicNetwork"] : ["firewall"];
  switch (reach) {
    case "connected":
      return { key: reach, tone: "good", remedies: [] };
    case "no-network":
      return { key: reach, tone: "bad", remedies: ["network", "hotspot"] };
    case "this-computer-only":
      return { key: reach, tone: "bad", remedies: ["host"] };
    case "no-devices":
      if (system === "wsl") return { key: system, tone: "bad", remedies: ["windowsProgram"] };
      if (!waited) return { key: "waiting", tone: "waiting", remedies: [] };
      return { key: reach, tone: "bad", remedies: ["sameWifi", ...firewall, "hotspot", "staff"] };
    case "pages-only":
      if (!hasRoom) return { key: "needs-room", tone: "good", remedies: [] };
      if (!waited) return { key: "needs-code", tone: "waiting", remedies: [] };
      return { key: reach, tone: "bad", remedies: ["filter", "hotspot"] };
  }
}
