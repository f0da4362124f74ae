/** The way in for a student's own file. It stays small: all that reads and shows a table loads when one arrives. */

export interface OwnPoints {
  x: number[];
  y: number[];
  xLabel: string;
  yLabel: string;
  /** The file's name. */
  source: string;
}

export function OwnData(_: { onData: (points: OwnPoints) => void }) {
  return (
    <label class="row">
      Data file <input type="file" />
    </label>
  );
}
