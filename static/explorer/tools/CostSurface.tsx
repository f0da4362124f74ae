/** Every line as a place on a map: slope across, intercept up, and the cost as height. */

import { range } from "d3-array";
import { useMemo } from "preact/hooks";
import {
  clamp,
  type Frame,
  heightAt,
  type Line,
  lineThrough,
  type Pair,
  type Summary,
  snap,
} from "../model/figure";
import { notationNamed } from "../model/notations";
import { brief, coefficients } from "../model/numbers";
import { Axes, InsideAxes } from "../plot/Axes";
import { follow, placeOf } from "../plot/dragging";
import { dotsPath, type Geometry, pixel } from "../plot/geometry";
import { useGeometry } from "../plot/useGeometry";
import type { PanelProps } from "./Panels";

const RINGS = 9;
const FINGER_REACH = 32;

export function CostSurface({ model, trail = [] }: PanelProps & { trail?: Line[] }) {
  const { summary, frame } = model.dataset.value;
  const { box, geometry } = useGeometry({ x: frame.slope, y: frame.height });
  const { x, y } = geometry;
  const rings = useMemo(() => contours(summary, frame, geometry), [summary, frame, geometry]);

  const placeFor = (line: Line) => ({ x: line.slope, y: heightAt(line, frame.pivot) });
  const exact = placeFor(model.line.value);
  const marker = { x: x(clamp(exact.x, frame.slope)), y: y(clamp(exact.y, frame.height)) };
  const isOffMap = marker.x !== x(exact.x) || marker.y !== y(exact.y);
  const best = model.shownBest.value && placeFor(model.shownBest.value);
  const steps = dotsPath(trail.map(placeFor), geometry);

  const moveTo = (place: Pair<number>) => {
    const slope = snap(clamp(x.invert(place.x), frame.slope), frame.slope.step);
    const height = snap(clamp(y.invert(place.y), frame.height), frame.height.step);
    model.line.value = lineThrough(frame.pivot, height, slope);
  };
  const onPointerDown = (event: PointerEvent) => {
    const place = placeOf(event);
    const isScrolling =
      event.pointerType === "touch" && Math.hypot(place.x - marker.x, place.y - marker.y) > FINGER_REACH;
    if (event.button !== 0 || isScrolling) return;
    moveTo(place);
    follow(event, moveTo);
  };

  const symbols = notationNamed(model.notation.value);
  const labels = {
    x: `Slope ${symbols.slope}`,
    y: frame.pivot ? `Height at x = ${brief(frame.pivot, 0, 14)}` : `Intercept ${symbols.intercept}`,
  };
  const texts = coefficients(model.line.value, frame);

  return (
    <>
      <div ref={box} class="chart explorer-surface">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the sliders move the marker too */}
        <svg
          role="img"
          aria-label={`Contour map of the cost: a valley with one lowest point. Your line's marker is at slope ${texts.slope}, intercept ${texts.intercept}.`}
          onPointerDown={onPointerDown}
          onClick={(event) => moveTo(placeOf(event))}
        >
          <Axes geometry={geometry} labels={labels} />
          <InsideAxes geometry={geometry}>
            {rings.map((ring, index) => (
              <path key={index} class="mark-contour" d={ring} />
            ))}
          </InsideAxes>
          <InsideAxes geometry={geometry}>
            <path class="mark-trail" d={steps.replaceAll("h0M", "L")} />
            <path class="mark-trail-dots" d={steps} />
            {best && (
              <path class="mark-minimum" d={`M${pixel(x(best.x)) - 8} ${pixel(y(best.y))}h16m-8 -8v16`} />
            )}
          </InsideAxes>
          <circle class={isOffMap ? "mark-handle" : "mark-your-place"} cx={marker.x} cy={marker.y} r={7} />
        </svg>
      </div>
      {!model.has("descent") && (
        <p class="note">
          Each place here is a line, and the dot is yours: drag it. Lines on one ring cost the same, and the
          cost falls towards the middle.
        </p>
      )}
    </>
  );
}

/** The MSE formula solved for slope and height: the lines of equal error form an ellipse about the best one. */
function contours(summary: Summary, frame: Frame, { x, y }: Geometry): string[] {
  const widest = Math.hypot(
    (Math.sqrt(summary.var_x) * (frame.slope.high - frame.slope.low)) / 2,
    (frame.height.high - frame.height.low) / 2,
  );
  return range(RINGS, 0, -1).map((ring) => {
    const radius = 1.2 * widest * (ring / RINGS) ** 1.8;
    const corners = range(0, 2 * Math.PI, Math.PI / 60).map((angle) => {
      const slope = (summary.best?.slope ?? 0) + (radius * Math.cos(angle)) / Math.sqrt(summary.var_x);
      const height = summary.mean_y + radius * Math.sin(angle) + slope * (frame.pivot - summary.mean_x);
      return `${pixel(x(slope))} ${pixel(y(height))}`;
    });
    return `M${corners.join("L")}z`;
  });
}
