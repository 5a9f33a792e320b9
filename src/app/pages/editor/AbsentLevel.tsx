import type { JSX } from 'preact';
import { Button } from '../../../ui/Button.tsx';
import { type StoredLevel, setDeleted } from '../../progress/levels.ts';
import { goInstead, hrefOf } from '../../router/route.ts';
import { t } from './messages/index.ts';
import { type Absent, levelHref } from './open.ts';

/** What the editor shows in place of a level that it does not have. */
export function AbsentLevel({ game, inBin }: Absent & { game: string }): JSX.Element {
  const restore = (level: StoredLevel): Promise<void> =>
    setDeleted(game, level, false).then(() => goInstead(levelHref(game, level)));
  return (
    <div class="card stack">
      <p role="alert">{t(inBin ? 'absent.in-bin' : 'absent.elsewhere')}</p>
      <div class="row">
        {inBin && (
          <Button kind="primary" icon="undo" repeats={false} onClick={() => restore(inBin)}>
            {t('restore')}
          </Button>
        )}
        <Button icon="new" href={hrefOf(`${game}/edit`, { new: '' })}>
          {t('new')}
        </Button>
      </div>
    </div>
  );
}
