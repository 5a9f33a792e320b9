import { begin } from '../../../attempt/begin.ts';
import type { AttemptRecord, Origin } from '../../../attempt/record.ts';
import type { Deal } from '../../../core/game.ts';
import type { DealTask } from '../../../host/tasks.ts';
import type { AppView } from '../../contract/view.ts';
import { contextOf } from '../../progress/attempts.ts';
import { listSaves } from '../../progress/saves.ts';
import { runJob } from '../../search/jobs.ts';
import { randomId } from '../../storage/ids.ts';

export type FreeOrigin = Extract<Origin, { kind: 'free' }>;

async function deal({ game }: AppView, { preset, settings }: FreeOrigin): Promise<Deal> {
  // An emptied field takes a rule of the preset away, such as its clock. The dealer still needs its size and the like.
  const chosen = Object.entries(settings ?? {})
    .filter(([key, value]) => value || Object.hasOwn(game.format.settings, key))
    .map(([key, value]) => [key, value || undefined]);
  const input = { preset, settings: Object.fromEntries(chosen), seed: randomId() };
  if (!settings) return game.deal(input);
  // A custom board may be huge, and slow to deal.
  return runJob<DealTask>({ game: game.id, task: 'deal', input });
}

/** The kind of game that “New game” deals when the player has not chosen. */
export async function usualOrigin({ game, dealing }: AppView): Promise<FreeOrigin> {
  const last = (await listSaves(game.id, 'free'))[0]?.origin;
  if (last?.kind === 'free' && Object.hasOwn(game.presets, last.preset)) return last;
  return { kind: 'free', preset: dealing.defaultPreset?.() ?? Object.keys(game.presets)[0] };
}

/** Deals a game of free play, by default of the usual kind. Settings that cannot be dealt throw. */
export async function dealFree(view: AppView, chosen?: FreeOrigin): Promise<AttemptRecord> {
  const origin = chosen ?? (await usualOrigin(view));
  return begin(contextOf(view), origin, await deal(view, origin));
}
