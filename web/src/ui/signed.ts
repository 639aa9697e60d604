/** A change in points or health, with its sign. */
export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);
