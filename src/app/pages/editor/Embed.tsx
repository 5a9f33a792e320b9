import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { foldLines } from '../../../core/text/one-line.ts';
import { Button } from '../../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { copyText } from '../../ui/toast.tsx';
import { isLocal } from '../../widgets/copy-link.ts';
import { t } from './messages/index.ts';

const SCRIPT = 'embed/tile-box.js';
const ICON = { path: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14' };

/** The HTML that shows a board in another page. A local app has no address to lend, so its script's is relative. */
function snippetOf(game: string, board: string): string {
  const script = isLocal() ? SCRIPT : new URL(SCRIPT, location.href).href;
  // The attribute names the game. A blank line would end the HTML for a blog that is written in Markdown.
  const lines = board.split('\n').filter((line) => line.trim() && line !== `game: ${game}`);
  // Each line ends in a slash, so that the board survives a formatter or a template that moves its line breaks.
  const text = lines
    .map((line) => foldLines(line))
    .filter(Boolean)
    .join('\n')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
  return `<script type="module" src="${script}"></script>\n<tile-box game="${game}">\n${text}\n</tile-box>\n`;
}

export function Embed({ game, board }: { game: string; board?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const snippet = isOpen && board && snippetOf(game, board);
  return (
    <>
      <Button kind="tool" icon={ICON} data-action="embed" disabled={!board} onClick={() => setOpen(true)}>
        {t('embed')}
      </Button>
      {snippet && (
        <Sheet title={t('embed')} onClose={() => setOpen(false)}>
          <label class="field">
            <span>{t('embed.paste')}</span>
            <textarea readOnly rows={8} value={snippet} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
          {isLocal() && <p class="soft">{t('embed.local')}</p>}
          <Button kind="primary" icon="copy" data-action="copy-snippet" onClick={() => copyText(snippet)}>
            {t('embed.copy')}
          </Button>
        </Sheet>
      )}
    </>
  );
}
