import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import type { Line, Verdict } from "../python/reports";
import "./comparison.css";

type Comparison = NonNullable<Verdict["comparison"]>;

const WIDTH = 320;
const HEIGHT = 200;
const AXES = { left: 40, right: WIDTH - 8, top: 8, bottom: HEIGHT - 24 };

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 4, useGrouping: false });
const short = (value: number) =>
  (Math.abs(value) < 1e9 ? digits.format(Number(value.toFixed(8)) + 0) : value.toExponential(2)).replace(
    "-",
    "−",
  );

function equation({ slope, intercept }: Line): string {
  return `ŷ = ${short(slope)}x ${intercept < 0 ? "−" : "+"} ${short(Math.abs(intercept))}`;
}

function padded(values: number[]): [number, number] {
  const [least = 0, most = 0] = extent(values);
  const margin = (most - least || 1) / 10;
  return [least - margin, most + margin];
}

function Plot({ x, y, printed, best }: Comparison) {
  const across = scaleLinear(padded(x), [AXES.left, AXES.right]);
  const heightAt = (line: Line, at: number) => line.slope * at + line.intercept;
  // The printed line is kept in view however wrong it is: how far off it lies is the point.
  const heights = across.domain().flatMap((at) => [heightAt(printed, at), heightAt(best, at)]);
  const up = scaleLinear(padded([...y, ...heights]), [AXES.bottom, AXES.top]);
  const ends = (line: Line) =>
    across
      .domain()
      .map((at) => `${across(at)},${up(heightAt(line, at))}`)
      .join(" ");
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${x.length} points with your line and the best line`}
    >
      <path class="comparison-axes" d={`M${AXES.left},${AXES.top}V${AXES.bottom}H${AXES.right}`} />
      {across.ticks(5).map((tick) => (
        <text key={tick} x={across(tick)} y={HEIGHT - 7} text-anchor="middle">
          {across.tickFormat(5, "~g")(tick)}
        </text>
      ))}
      {up.ticks(4).map((tick) => (
        <text key={tick} x={AXES.left - 6} y={up(tick) + 4} text-anchor="end">
          {up.tickFormat(4, Math.abs(tick) < 1000 ? "~f" : "~s")(tick)}
        </text>
      ))}
      <polyline class="comparison-yours" points={ends(printed)} />
      <polyline class="comparison-best" points={ends(best)} />
      {x.map((at, index) => (
        <circle key={index} cx={across(at)} cy={up(y[index] ?? 0)} r={x.length > 50 ? 2 : 3.5} />
      ))}
    </svg>
  );
}

function Key({ name, line, stroke }: { name: string; line: Line; stroke: string }) {
  return (
    <p>
      <svg class="comparison-key" viewBox="0 0 28 10" aria-hidden="true">
        <path class={stroke} d="M0,5H28" />
      </svg>
      <strong>{name}</strong>
      <br />
      {equation(line)}
      <br />
      MSE {short(line.mse)}
    </p>
  );
}

/** The line that the program printed, over the data and beside the best one. */
export function ComparisonFigure({
  comparison,
  children,
}: {
  comparison: Comparison;
  children?: ComponentChildren;
}) {
  return (
    <div class="comparison">
      <Plot {...comparison} />
      <div>
        <Key name="Your line" line={comparison.printed} stroke="comparison-yours" />
        <Key name="Best line" line={comparison.best} stroke="comparison-best" />
        {children}
      </div>
    </div>
  );
}
