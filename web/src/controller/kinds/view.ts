/** The clock stays at the top of the screen, over whatever has scrolled there. */
export const clockPixels = 56;
