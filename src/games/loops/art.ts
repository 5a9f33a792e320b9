import { BOTTOM, countSides, LEFT, RIGHT, SIDES, TOP, typeOf } from './sides.ts';

/** The colours of shapes on slate, ordered so that those next in the list differ the most. */
export const SHAPE_COLOURS = ['#4fd8ff', '#ff8a5c', '#8df06b', '#ff79c9', '#ffd84a', '#a995ff', '#3ff0c4', '#ff6b7d'];

/** The point on the way from the middle of a 100-unit tile to a side, `reach` units out. */
export function toward(side: number, reach = 50): string {
  const x = side === RIGHT ? reach : side === LEFT ? -reach : 0;
  const y = side === BOTTOM ? reach : side === TOP ? -reach : 0;
  return `${50 + x} ${50 + y}`;
}

/** How far short of its side a loose end stops. */
export const LOOSE_REACH = 37;

/** SVG path data for the line of a 100-unit tile. Loose ends stop short, which leaves a visible gap. */
export function linePath(sides: number, loose = 0): string {
  const solid = SIDES.filter((side) => sides & side);
  const end = (side: number): string => toward(side, loose & side ? LOOSE_REACH : 50);
  if (typeOf(sides) === 'corner') {
    const [from, to] = solid;
    return `M${end(from)}L${toward(from, 30)}Q50 50 ${toward(to, 30)}L${end(to)}`;
  }
  const knob = countSides(sides) === 1 ? 'M43 50a7 7 0 1 0 14 0a7 7 0 1 0-14 0' : '';
  return solid.map((side) => `M50 50L${end(side)}`).join('') + knob;
}
