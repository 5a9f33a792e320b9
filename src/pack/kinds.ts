import { ART_KINDS, isPictureName } from '../core/art.ts';
import type { CommonState } from '../core/level.ts';
import type { LinkState } from '../games/link/state.ts';
import type { Match3State } from '../games/match3/state.ts';
import type { SameGameState } from '../games/samegame/state.ts';

function sweetsIn({ cells, rules: { colours, weights } }: Match3State): string[] {
  const drawn = ART_KINDS.match3.filter((letter, index) => (weights?.[letter] ?? Number(index < colours)) > 0);
  return [...drawn, ...cells.map((cell) => cell.replace(/[-|*+!~]+$/, ''))];
}

function spellingsIn(game: string, start: CommonState): string[] {
  if (game === 'samegame') return (start as SameGameState).balls.map((ball) => String(ball?.colour));
  if (game === 'link') return (start as LinkState).words ? [] : (start as LinkState).cells.map(String);
  return game === 'match3' ? sweetsIn(start as Match3State) : [];
}

/** The kinds that some levels of one game can show and that can wear a picture, in their order. */
export function kindsIn(game: string, starts: readonly CommonState[]): string[] {
  const used = new Set(starts.flatMap((start) => spellingsIn(game, start)));
  return ART_KINDS[game]?.filter((kind) => used.has(kind)) ?? [];
}

/** The pictures that a level's word tiles ask for. */
export const picturesNamedIn = (start: CommonState): string[] =>
  (start as LinkState).words?.flat().filter(isPictureName) ?? [];
