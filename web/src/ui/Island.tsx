import { palette } from "./palette.ts";

const { white, sand, wood, grass, leaf, coral, cream } = palette;

function Palm({ transform }: { transform: string }) {
  return (
    <g transform={transform}>
      <path d="M0 0Q-2-30 8-56" stroke={wood} strokeWidth="8" strokeLinecap="round" fill="none" />
      {[-160, -115, -65, -15, 25].map((turn, index) => (
        <path
          key={turn}
          d="M0 0Q16-15 36 0Q18 7 0 0Z"
          fill={index % 2 ? grass : leaf}
          transform={`translate(8 -58) rotate(${turn})`}
        />
      ))}
      <circle cx="7" cy="-55" r="4.5" fill={wood} />
    </g>
  );
}

/** A small island for characters to stand on. It is decoration. */
export function Island({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 320 150" className={className} aria-hidden>
      <ellipse cx="160" cy="122" rx="158" ry="27" fill={palette.sea} />
      <ellipse cx="160" cy="120" rx="140" ry="21" fill={white} />
      <ellipse cx="160" cy="116" rx="132" ry="20" fill={sand} />
      <path d="M52 98v9a108 18 0 0 0 216 0v-9Z" fill={wood} />
      <ellipse cx="160" cy="98" rx="108" ry="18" fill={grass} />
      <Palm transform="translate(68 98) scale(-1.05 1.05)" />
      <path d="M254 98V52" stroke={cream} strokeWidth="4" strokeLinecap="round" />
      <path d="M256 52l24 9-24 10Z" fill={coral} stroke={coral} strokeLinejoin="round" />
    </svg>
  );
}
