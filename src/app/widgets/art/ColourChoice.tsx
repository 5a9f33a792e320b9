import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from './messages/index.ts';

const COLOURS = {
  blue: '#1f5f96',
  teal: '#12727a',
  green: '#3d7a2e',
  orange: '#b5561a',
  red: '#a32a45',
  purple: '#5b3a9e',
} as const;

/** The colour of the table: the game's own, one of a few, or any. */
export function ColourChoice(props: { value?: string; onChange(colour: string | undefined): void }): JSX.Element {
  const { value, onChange } = props;
  const group = useId();
  const swatch = (name: string, colour?: string): JSX.Element => (
    <input
      key={colour}
      type="radio"
      name={group}
      title={name}
      aria-label={name}
      style={{ background: colour }}
      checked={value === colour}
      onChange={() => onChange(colour)}
    />
  );
  const isOther = value !== undefined && !Object.values<string>(COLOURS).includes(value);
  return (
    <fieldset class="swatches">
      <legend>{t('art.colour')}</legend>
      {swatch(t('art.own-colour'))}
      {Object.entries(COLOURS).map(([name, colour]) => swatch(t.label(`art.${name}`), colour))}
      <label class={isOther ? 'chosen' : ''} title={t('art.other-colour')} style={{ background: isOther ? value : '' }}>
        <Icon icon="plus" />
        <input
          type="color"
          aria-label={t('art.other-colour')}
          value={value ?? COLOURS.blue}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      </label>
    </fieldset>
  );
}
