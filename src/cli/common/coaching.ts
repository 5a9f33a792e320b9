import { Option } from 'commander';
import type { Reason } from '../../core/reason.ts';
import { oneOf } from './options.ts';
import { oriented } from './origin.ts';

export const goalOption = (): Option =>
  new Option('--goal <goal>', 'clear for any win, or score (default: what the board is played for)').argParser(
    oneOf(['clear', 'score']),
  );

/** Moves or cells, with their rows as the user counts them. */
export const allOriented = (texts: readonly string[], height: number): string[] =>
  texts.map((text) => oriented(text, height));

/** A reason with its rows as the user counts them. */
export const orientedReason = ({ cells, line, text, ...rest }: Reason, height: number): Reason => ({
  ...rest,
  cells: allOriented(cells, height),
  text: oriented(text, height),
  line: line && allOriented(line, height),
});
