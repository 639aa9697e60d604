// Pips are cells of a three by three grid, counted from the top corner.
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One face of a die. It is decoration, so the total should stand beside it. */
export function Die({ face }: { face: number }) {
  return (
    <svg viewBox="0 0 48 48" className="die" aria-hidden>
      <rect x="2" y="2" width="44" height="44" rx="11" />
      {pips[face - 1]?.map((cell) => (
        <circle key={cell} cx={13 + (cell % 3) * 11} cy={13 + Math.floor(cell / 3) * 11} r="4" />
      ))}
    </svg>
  );
}
