import { useTranslation } from "react-i18next";
import { isolate } from "../../ui/isolate.ts";
import { pathThrough } from "./line.ts";

export interface Series {
  kind: "whole" | "single";
  name: string;
  shares: (number | undefined)[];
}

const width = 1000;
const height = 290;
const plot = { left: 56, right: width - 10, top: 26, bottom: height - 52 };
const mostLabels = 8;
const titleLength = 18;

/** Shares from 0 to 1 over lessons, which are evenly spaced. The last series gets the figures. */
export function Chart({
  lessons,
  series,
}: {
  lessons: { date: string; title: string }[];
  series: Series[];
}) {
  const { t } = useTranslation("teacher");
  const x = (index: number) =>
    plot.left + ((index + 0.5) / lessons.length) * (plot.right - plot.left);
  const y = (share: number) => plot.bottom - share * (plot.bottom - plot.top);
  const every = Math.ceil(lessons.length / mostLabels);
  const isLabelled = (index: number) => (lessons.length - 1 - index) % every === 0;
  const shorten = (title: string) =>
    [...title].length > titleLength ? `${[...title].slice(0, titleLength - 1).join("")}…` : title;
  return (
    <svg
      className="chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t("progress.chart")}
    >
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <g key={share}>
          <path className="rule" d={`M${plot.left} ${y(share)}H${plot.right}`} />
          <text x={plot.left - 10} y={y(share) + 5} textAnchor="end">
            {t("report.share", { share })}
          </text>
        </g>
      ))}
      {[...lessons.entries()]
        .filter(([index]) => isLabelled(index))
        .map(([index, { date, title }]) => (
          <text key={index} y={plot.bottom + 26} textAnchor="middle">
            <tspan x={x(index)} className="date">
              {isolate(date)}
            </tspan>
            <tspan x={x(index)} dy="18">
              {shorten(title)}
            </tspan>
          </text>
        ))}
      {series.map((line) => {
        const points = line.shares.map((share, index) =>
          share === undefined ? undefined : { x: x(index), y: y(share), share },
        );
        return (
          <g key={line.kind} className={line.kind}>
            <path d={pathThrough(points)} />
            {[...points.entries()].map(([index, point]) => {
              if (!point) return null;
              const figure = t("report.share", { share: point.share });
              return (
                <g key={index}>
                  <circle cx={point.x} cy={point.y} r="6">
                    <title>{`${lessons[index]?.title}: ${figure}`}</title>
                  </circle>
                  {line === series.at(-1) && isLabelled(index) && (
                    <text x={point.x} y={point.y - 13} textAnchor="middle">
                      {figure}
                    </text>
                  )}
                </g>
              );
            })}
          </g>
        );
      })}
    </svg>
  );
}
