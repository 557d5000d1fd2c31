import { figure } from "./markdown.ts";

export interface Series {
  readonly name: string;
  readonly points: readonly Point[];
}

interface Point {
  readonly size: number;
  readonly ms: number;
  readonly isTimeout: boolean;
}

const PLOT = { left: 70, right: 560, top: 40, bottom: 340 };
const COLOURS = ["#d55e00", "#0072b2", "#009e73", "#cc79a7"];

/** An SVG of time against size, both on logarithmic scales. */
export function chart(series: readonly Series[]): string {
  const points = series.flatMap(({ points }) => points);
  const sizes = [...new Set(points.map(({ size }) => size))];
  const least = Math.floor(Math.log10(Math.min(...points.map(({ ms }) => ms))));
  const most = Math.ceil(Math.log10(Math.max(...points.map(({ ms }) => ms))));
  const decades = Array.from({ length: most - least + 1 }, (_, i) => 10 ** (least + i));
  const x = scale(Math.min(...sizes), Math.max(...sizes), PLOT.left + 15, PLOT.right - 15);
  const y = scale(10 ** least, 10 ** most, PLOT.bottom, PLOT.top);

  const grid = decades.flatMap((ms) => [
    `<path d="M${PLOT.left} ${y(ms)}H${PLOT.right}" stroke="#ddd"/>`,
    label(PLOT.left - 8, y(ms) + 4, figure(ms), "end"),
  ]);
  const lines = series.flatMap(({ name, points }, i) => [
    `<g stroke="${COLOURS[i]}" fill="${COLOURS[i]}" stroke-width="2">`,
    `<polyline fill="none" points="${points.map((p) => `${x(p.size)},${y(p.ms)}`).join(" ")}"/>`,
    ...points.map(
      (p) =>
        `<circle cx="${x(p.size)}" cy="${y(p.ms)}" r="4"${p.isTimeout ? ' fill="#fff"' : ""}/>`,
    ),
    `<path d="M${PLOT.right + 15} ${PLOT.top + 22 * i}h20"/></g>`,
    label(PLOT.right + 42, PLOT.top + 22 * i + 4, name, "start"),
  ]);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 390" font-family="sans-serif" font-size="13">',
    '<title>Solving time against puzzle size</title><rect width="700" height="390" fill="#fff"/>',
    label(PLOT.left, 20, "Milliseconds to solve and prove unique (hollow: timed out)", "start"),
    ...grid,
    ...sizes.map((size) => label(x(size), PLOT.bottom + 20, String(size), "middle")),
    label((PLOT.left + PLOT.right) / 2, PLOT.bottom + 40, "houses", "middle"),
    ...lines,
    "</svg>\n",
  ].join("\n");
}

function scale(min: number, max: number, from: number, to: number): (value: number) => number {
  return (value) => Math.round(from + ((to - from) * Math.log(value / min)) / Math.log(max / min));
}

const label = (x: number, y: number, text: string, anchor: string): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
