import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { pickFiles } from '../../storage/files.ts';
import { t } from './messages/index.ts';
import { PICTURE_TYPES } from './scale.ts';

export interface WellProps {
  /** What the picture is for. */
  readonly label: string;
  readonly address?: string;
  /** What the game shows without it. */
  readonly standIn?: ComponentChildren;
  /** What stands under it in place of the label. */
  readonly caption?: ComponentChildren;
  onFiles(files: File[]): void;
  onRemove(): void;
}

/** The place of one picture, which is pressed to choose it or has it dropped on. */
export function Well({ label, address, standIn, caption, onFiles, onRemove }: WellProps): JSX.Element {
  const [isOver, setOver] = useState(false);
  return (
    <li class="well">
      <button
        type="button"
        class={`well-face ${isOver ? 'over' : ''}`}
        aria-label={t('art.choose', { name: label })}
        data-filled={address !== undefined}
        onClick={() => pickFiles(PICTURE_TYPES).then(onFiles)}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          onFiles([...(event.dataTransfer?.files ?? [])]);
        }}
      >
        {address ? <img src={address} alt="" /> : standIn}
        {!address && <Icon icon="plus" />}
      </button>
      {address && <IconButton icon="close" kind="quiet" label={t('art.remove', { name: label })} onClick={onRemove} />}
      {caption ?? <bdi>{label}</bdi>}
    </li>
  );
}
