/** Numbers as a textbook prints them. */

import type { Frame, Line } from "./figure";

const NO_VALUE = "–";

function typeset(text: string): string {
  return /^-0\.?0*$/.test(text) ? text.slice(1) : text.replaceAll("-", "−");
}

function isPrintable(value: number): boolean {
  return value === 0 || (Math.abs(value) >= 1e-6 && Math.abs(value) < 1e15);
}

function scientific(value: number): string {
  return typeset(value.toExponential(3).replace("+", ""));
}

function decimalsFor(size: number, digits: number): number {
  return size === 0 ? 0 : Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(size))));
}

function withDecimals(value: number, fewest: number, most: number): string {
  if (!Number.isFinite(value)) return NO_VALUE;
  if (!isPrintable(value) && (Math.abs(value) > 1 || most > 8)) return scientific(value);
  const [whole, fraction = ""] = value.toFixed(Math.min(most, 20)).split(".");
  const decimals = fraction.replace(/0+$/, "").padEnd(Math.min(fewest, 20), "0");
  return typeset(decimals ? `${whole}.${decimals}` : `${whole}`);
}

/** Four digits, trailing zeros included, so that a changing readout keeps its width. */
export function steady(value: number): string {
  const size = Math.abs(value);
  if (Number.isFinite(size) && size > 0 && (size >= 1e7 || size < 1e-3)) return scientific(value);
  const decimals = decimalsFor(value, 4);
  return withDecimals(value, decimals, decimals);
}

/** Enough digits to tell apart values that vary by `size`, and no trailing zeros. */
export function brief(value: number, size = value, digits = 5): string {
  return withDecimals(value, 0, decimalsFor(size || value, digits));
}

/** For a formula, where a negative number needs brackets. */
export function bracketed(text: string): string {
  return text.startsWith("−") ? `(${text})` : text;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** As many decimals as the sliders' steps have, and a few more for a line that falls between steps. */
export function coefficients(line: Line, frame: Frame): Record<keyof Line, string> {
  const [slopeDecimals, heightDecimals] = [
    decimalsFor(frame.slope.step, 1),
    decimalsFor(frame.height.step, 1),
  ];
  // Far from x = 0, a rounded slope would give visibly wrong predictions.
  const leverage = Math.ceil(Math.log10(1 + Math.abs(frame.pivot) / (frame.x.high - frame.x.low)));
  return {
    slope: withDecimals(line.slope, slopeDecimals, slopeDecimals + Math.max(2, leverage + 1)),
    intercept: withDecimals(line.intercept, heightDecimals, heightDecimals + 2),
  };
}
