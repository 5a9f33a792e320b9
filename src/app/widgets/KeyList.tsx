import './menu.css';
import type { JSX } from 'preact';
import type { AppView } from '../contract/view.ts';
import { t } from '../ui/messages/index.ts';
import { t as common } from './messages/index.ts';

/** The keys of every game, after those of one if it is given. */
export function KeyList({ view }: { view?: AppView }): JSX.Element {
  const keys: readonly (readonly [string, string])[] = [
    ['← ↑ ↓ →', common('keys.move')],
    [common('keys.enter'), common('keys.choose')],
    ...(view?.keys() ?? []),
    ['Ctrl+Z', t('play.undo')],
    ['Ctrl+Y', t('play.redo')],
    ['H', t('play.hint')],
    ['G', t('menu.new')],
    ['B', t('play.pause')],
    ['M', t('menu')],
    ['?', common('menu.keys')],
  ];
  return (
    <dl class="key-list">
      {keys.map(([key, effect]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
