import type { Point } from '../../graph/routes.ts';

const RADIUS = 9;

const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

function towards(from: Point, to: Point): Point {
  const share = Math.min(RADIUS / distance(from, to), 0.5);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** An SVG path through the points, with its corners rounded. */
export function roundedPath(points: Point[]): string {
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before) return `M${point}`;
      return after ? `L${towards(point, before)}Q${point} ${towards(point, after)}` : `L${point}`;
    })
    .join('');
}
