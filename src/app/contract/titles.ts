import type { AttemptRecord, Origin } from '../../attempt/record.ts';
import { unlessRefused } from '../../core/errors.ts';
import { readBoard } from '../../core/game.ts';
import type { Course } from '../../course/course.ts';
import { formatDay } from '../ui/format.ts';
import { t } from '../ui/messages/index.ts';
import { presetName } from './labels.ts';
import type { AppView } from './view.ts';

/** What kind of game this is, in a few words. */
export function originTitle(view: AppView, origin: Origin, course?: Course): string {
  if (origin.kind === 'daily') return t('origin.daily', { date: formatDay(origin.date) });
  if (origin.kind === 'opened') return t('origin.opened');
  if (origin.kind === 'free') {
    const isPreset = !origin.settings && Object.hasOwn(view.game.presets, origin.preset);
    return isPreset ? presetName(view, origin.preset) : t('origin.custom');
  }
  const index = course?.levels.findIndex(({ id }) => id === origin.level) ?? -1;
  return [t('origin.level', { number: index < 0 ? origin.level : index + 1 }), course?.levels[index]?.title?.()]
    .filter(Boolean)
    .join(' · ');
}

/** The same for one game, which an opened board may name. */
export function gameTitle(view: AppView, { origin, save, extra }: AttemptRecord, course?: Course): string {
  if (extra.challenge) return t('origin.challenge');
  const start = origin.kind === 'opened' ? unlessRefused(() => readBoard(view.game, save.board)) : undefined;
  return (start && (view.boardTitle?.(start) ?? start.name)) || originTitle(view, origin, course);
}
