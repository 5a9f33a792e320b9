import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import type { EditorKit } from '../../contract/view.ts';
import type { Version } from '../../progress/levels.ts';
import { formatDate } from '../../ui/format.ts';
import { Snapshot } from '../../widgets/Snapshot.tsx';
import { type LevelDocument, revisionOf, versionsOf } from './document.ts';
import { drawingOf, lookOf, NO_LEVEL } from './look.ts';
import { t } from './messages/index.ts';

interface VersionsProps {
  readonly kit: EditorKit;
  readonly edited: LevelDocument;
}

function Entry({ kit, edited, text, updated }: VersionsProps & Version): JSX.Element {
  const picture = useMemo(
    () => <Snapshot look={lookOf(kit)} state={drawingOf(revisionOf(edited.game, text, NO_LEVEL).level)} />,
    [text],
  );
  const date = formatDate(updated, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <div class="recent-picture">{picture}</div>
      <p>{date}</p>
      <Button
        data-action="revert"
        label={`${t('revert')}: ${date}`}
        onClick={() => edited.replace(() => edited.type(text))}
      >
        {t('revert')}
      </Button>
    </li>
  );
}

/** The level's earlier versions, the latest first. */
export function Versions(props: VersionsProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const versions = versionsOf(props.edited.record.value).toReversed();
  if (versions.length === 0) return null;
  return (
    <details class="card editor-versions" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('versions')}</summary>
      <ul>{isOpen && versions.map((version) => <Entry key={version.text} {...props} {...version} />)}</ul>
    </details>
  );
}
