/** The one palette of the scenes and the interface. CSS has each colour as `--name`. */
export const palette = {
  ink: "#22234b",
  slate: "#5a5f8c",
  white: "#ffffff",
  cream: "#fff8e8",
  sand: "#ffe3a3",
  wood: "#b97a4b",
  sky: "#c9f0ff",
  sea: "#38c6e8",
  deep: "#1559b7",
  grass: "#6fdc7a",
  leaf: "#12794a",
  sun: "#ffd03b",
  orange: "#ff9a3d",
  coral: "#ff7066",
  berry: "#c22553",
  pink: "#ff9ad2",
  lilac: "#b394ff",
  grape: "#6a3fd0",
} as const;

export type Colour = keyof typeof palette;
