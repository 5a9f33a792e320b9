import { solveWith } from '../../../course/par.ts';
import { dress } from '../../../pack/dress.ts';
import { PartError, packError } from '../../../pack/errors.ts';
import { type FoundLevel, idOf } from '../../../pack/levels.ts';
import { makePack } from '../../../pack/make.ts';
import type { Pack } from '../../../pack/pack.ts';
import { proveLevels, type Solve } from '../../../pack/prove.ts';
import { keepPack } from '../../packs/keep.ts';
import { packs } from '../../progress/packs.ts';
import { runJob } from '../../search/jobs.ts';
import { randomId } from '../../storage/ids.ts';
import { type Draft, drafts } from './draft.ts';

const [WIN_MS, PAR_MS] = [3000, 400];

export interface Order {
  readonly draft: Draft;
  readonly levels: readonly FoundLevel[];
  /** Its title, unless the draft has one. */
  readonly name: string;
  /** The id of the stored pack that it corrects. */
  readonly replaces?: string;
  readonly signal: AbortSignal;
  onProgress(done: number): void;
}

/**
 * Has the solver win each level, and stores the pack. Gives its id, and the levels for which no win was found in time.
 * A level that cannot be won throws.
 */
export async function finish(order: Order): Promise<{ id: string; unproved: string[] } | undefined> {
  const { draft, name, replaces, signal, onProgress } = order;
  const { title, about, hints, art, source } = draft;
  // A new pack never passes for a correction of another that has its title.
  const id =
    (await packs.get(replaces ?? ''))?.givenId ?? `${idOf(title || name).slice(0, 40)}-${randomId().slice(0, 6)}`;
  const { pictures, unused } = await dress(order.levels, art?.pictures ?? {});
  const used = Object.fromEntries(Object.entries(pictures).filter(([file]) => !unused.includes(file)));
  const withLevels = (levels: readonly FoundLevel[]): Pack =>
    makePack({ heading: { id, title, about, hints, colour: art?.colour }, levels, pictures: used }, name);
  // A pack that is past a limit is refused before any search.
  withLevels(order.levels);
  const solve: Solve = (game, board, goal) =>
    solveWith(runJob, goal === 'score' ? PAR_MS : WIN_MS, signal)(game, board, goal);
  const { levels, unwinnable, unproved } = await proveLevels(order.levels, solve, { atOnce: 2, onProgress });
  if (signal.aborted) return undefined;
  if (unwinnable.length > 0)
    throw new PartError(unwinnable.map(({ label }) => label).join(', '), packError('pack.unwinnable'));
  const kept = await keepPack(withLevels(levels), replaces);
  const version = (await packs.get(kept.id))?.versions.at(-1);
  // The pack has the levels and the pictures, so only what they were made from is kept beside it.
  if (source === 'levels') drafts.remove(`pack/${kept.id}`);
  else
    drafts.put(`pack/${kept.id}`, { ...draft, art: unused.length > 0 ? art : undefined, version, updated: Date.now() });
  if (replaces === undefined) drafts.remove(source);
  return { id: kept.id, unproved: unproved.map(({ label }) => label) };
}
