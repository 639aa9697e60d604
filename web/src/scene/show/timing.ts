// Instants that the picture and the sound must agree on.

/** How far through its beat the anvil of a trap lands. */
export const anvilLands = 0.22;

/** How far through what is left of a reply, once its dice have landed, the blow falls. */
export const blowFalls = 0.5;
