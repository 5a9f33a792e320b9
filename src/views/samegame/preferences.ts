import type { Signal } from '@preact/signals';
import type { Goal } from '../../core/solver.ts';
import type { Venue } from '../../ui/venue.ts';

export const AIMS = ['clear', 'score'] as const;

/** What the player's hints aim for. */
export const aim = ({ preferences }: Venue): Signal<Goal> => preferences.get<Goal>('samegame.aim', 'clear', AIMS);

export const tapPreviews = ({ preferences }: Venue): Signal<boolean> => preferences.get('samegame.tap-previews', false);
