import type { Course } from "../../../api/protocol.ts";
import type { Atlas } from "../../../isles/trials/types.ts";
import { palette } from "../../../ui/palette.ts";

const fills: Record<string, string> = {
  beach: palette.sand,
  lawn: palette.grass,
  cliff: palette.grass,
  palm: palette.leaf,
  blossom: palette.pink,
  deck: palette.wood,
};

/** A course from above: a dot at its start, and a ring at its goal. */
export function CourseMap({
  atlas,
  course,
  label,
}: {
  atlas?: Atlas;
  course: Course;
  label: string;
}) {
  const { start, goal } = course;
  const side = Math.max(Math.abs(goal.x - start.x), Math.abs(goal.z - start.z)) + 36;
  const [left, top] = [(start.x + goal.x - side) / 2, (start.z + goal.z - side) / 2];
  const solids = atlas?.islands.flatMap((island) => island.solids) ?? [];
  const pen = side / 40;
  return (
    <svg
      className="course-map"
      viewBox={`${left} ${top} ${side} ${side}`}
      role="img"
      aria-label={label}
    >
      {solids
        .sort((one, other) => one.top - other.top)
        .map(({ look, x, z, width, depth, top: height }) => (
          <rect
            key={`${x} ${z} ${height}`}
            x={x - width / 2}
            y={z - (depth ?? width) / 2}
            width={width}
            height={depth ?? width}
            rx={depth ? 0.3 : width / 2}
            fill={fills[look] ?? palette.cream}
          />
        ))}
      <g stroke={palette.ink} strokeWidth={pen}>
        <path d={`M${start.x} ${start.z}L${goal.x} ${goal.z}`} strokeDasharray={pen * 1.5} />
        <circle cx={start.x} cy={start.z} r={pen * 1.5} fill={palette.ink} />
        <circle cx={goal.x} cy={goal.z} r={pen * 2.4} fill={palette.sun} />
      </g>
    </svg>
  );
}
