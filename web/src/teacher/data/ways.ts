import type { Config } from "../../api/protocol.ts";

const usual = { teamMode: "FFA", quizMode: "NORMAL", oneScreen: false, lastStand: false } as const;

/** The ways to play that a teacher chooses among, each a bundle of settings. */
const bundles = {
  review: { ...usual, pace: "together", lastStand: true },
  discuss: { ...usual, pace: "led" },
  kraken: { ...usual, pace: "together", teamMode: "COOP", lastStand: true },
  small: { ...usual, pace: "turns" },
  noDevices: { ...usual, pace: "turns", oneScreen: true },
} satisfies Record<string, Partial<Config>>;

export type Way = keyof typeof bundles;

export const ways = Object.keys(bundles) as Way[];

/** The pace at which a whole class would play. */
export function paceOf({ pace, oneScreen }: Config): "led" | "turns" | "together" {
  if (pace === "led") return pace;
  return oneScreen || pace === "turns" ? "turns" : "together";
}

/** A review game is still one if it is longer, or has no last stand. */
export function wayOf(config: Config): Way | undefined {
  const pace = paceOf(config);
  return ways.find((way) => {
    const bundle = bundles[way];
    return (
      bundle.pace === pace &&
      bundle.teamMode === config.teamMode &&
      bundle.oneScreen === config.oneScreen &&
      (pace === "led" || bundle.quizMode === config.quizMode)
    );
  });
}

/** The length that suits the set. A led game lasts as long as the teacher likes, so it has none. */
export function suggestedMinutes(config: Config): number | undefined {
  const inTurns = config.oneScreen ? config.minutesOneScreen : config.minutesTurns;
  return { led: undefined, turns: inTurns, together: config.minutesSuggested }[paceOf(config)];
}

/** The changes that make `config` this way to play, at the length that suits its set. */
export function changesFor(way: Way, config: Config): Partial<Config> {
  const minutes = suggestedMinutes({ ...config, ...bundles[way] });
  return minutes === undefined ? bundles[way] : { ...bundles[way], minutes };
}
