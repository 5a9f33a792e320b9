import type { JSX } from 'preact';
import { errorText } from '../../ui/venue.ts';
import { t } from '../../widgets/review/messages/index.ts';

/** Why a link's board or moves cannot be shown. */
export function Unreadable({ error }: { error: unknown }): JSX.Element {
  return (
    <div class="card stack" role="alert">
      <h2>{t('playback.unreadable')}</h2>
      <p class="problem">{errorText(error)}</p>
      <p class="soft">{t('playback.cut-short')}</p>
    </div>
  );
}
