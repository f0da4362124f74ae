import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Points } from "../model/figure";
import type { Geometry } from "./geometry";

const themeChanges = signal(0);
for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
  matchMedia(query).addEventListener("change", () => themeChanges.value++);
}

/** Many points, painted once on a layer of their own, so that moving the line never redraws them. */
export function Cloud({ points, geometry }: { points: Points; geometry: Geometry }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, points, geometry);
  }, [points, geometry, themeChanges.value]);
  return <canvas ref={canvas} class="chart-cloud" />;
}

function paint(canvas: HTMLCanvasElement, points: Points, { x, y, width, height }: Geometry): void {
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = getComputedStyle(canvas).color;
  context.globalAlpha = points.x.length > 20_000 ? 0.3 : 0.55;
  // A pixel is dark enough after a few points, and skipping the rest bounds the painting.
  const hits = new Uint8Array(width * height);
  points.x.forEach((each, index) => {
    const [column, row] = [Math.round(x(each)), Math.round(y(points.y[index] ?? 0))];
    const cell = row * width + column;
    const earlier = hits[cell] ?? 0;
    if (earlier >= 3) return;
    hits[cell] = earlier + 1;
    context.fillRect(column - 1, row - 1, 2, 2);
  });
}
