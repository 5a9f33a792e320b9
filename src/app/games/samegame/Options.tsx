import type { JSX } from 'preact';
import type { Goal } from '../../../core/solver.ts';
import type { Handle } from '../../../play/handle.ts';
import { AIMS, aim, tapPreviews } from '../../../views/samegame/preferences.ts';
import { Choice, Switch } from '../../ui/fields.tsx';
import { t } from './messages/index.ts';

export function Options({ play: { coach, venue } }: { play: Pick<Handle, 'coach' | 'venue'> }): JSX.Element {
  function chooseAim(goal: Goal): void {
    aim(venue).value = goal;
    coach.dismiss();
  }
  return (
    <>
      <Switch label={t('preview')} on={tapPreviews(venue)} />
      <Choice
        label={t('aim')}
        options={AIMS.map((goal) => [goal, t(`aim.${goal}`)])}
        value={aim(venue).value}
        onChange={chooseAim}
      />
    </>
  );
}
