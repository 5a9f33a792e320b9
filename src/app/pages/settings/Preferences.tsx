import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { LANGUAGES, type Language } from '../../../ui/i18n/language.ts';
import { MOTIONS, SPEEDS, THEMES } from '../../../ui/preferences.ts';
import { Choice, Switch } from '../../ui/fields.tsx';
import { formatNumber, formatPercent } from '../../ui/format.ts';
import {
  animationSpeed,
  chosenMotion,
  chosenTheme,
  soundOn,
  TEXT_SIZES,
  textSize,
  vibrationOn,
} from '../../ui/preferences.ts';
import { chosenLanguage } from '../../ui/venue.ts';
import { t } from './messages/index.ts';
import { Section } from './Section.tsx';

const HALF_MOON = { path: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 3v18M12 8h8M12 12h9M12 16h8' };
const SPEAKER = { path: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12' };

/** A computer's browser may have the function, but has no motor. */
const canVibrate = (): boolean => 'vibrate' in navigator && navigator.maxTouchPoints > 0;

interface PickProps<Value> {
  readonly label: string;
  readonly chosen: Signal<Value>;
  readonly among: readonly Value[];
  name(value: Value): string;
}

function Pick<Value>({ label, chosen, among, name }: PickProps<Value>): JSX.Element {
  const choose = (value: Value): void => {
    chosen.value = value;
  };
  return (
    <Choice label={label} options={among.map((value) => [value, name(value)])} value={chosen.value} onChange={choose} />
  );
}

export function Appearance(): JSX.Element {
  return (
    <Section icon={HALF_MOON} title={t('look')}>
      <Pick
        label={t('theme')}
        chosen={chosenTheme}
        among={THEMES}
        name={(theme) => t(theme === 'auto' ? 'automatic' : `theme.${theme}`)}
      />
      <Pick label={t('text-size')} chosen={textSize} among={TEXT_SIZES} name={formatPercent} />
      <Pick<Language | 'auto'>
        label={t('language')}
        chosen={chosenLanguage}
        among={['auto', ...(Object.keys(LANGUAGES) as Language[])]}
        name={(code) => (code === 'auto' ? t('automatic') : LANGUAGES[code])}
      />
    </Section>
  );
}

export function MotionAndSound(): JSX.Element {
  return (
    <Section icon={SPEAKER} title={t('feel')}>
      <Pick
        label={t('motion')}
        chosen={chosenMotion}
        among={MOTIONS}
        name={(motion) => t(motion === 'auto' ? 'automatic' : `motion.${motion}`)}
      />
      <Pick label={t('speed')} chosen={animationSpeed} among={SPEEDS} name={(speed) => `${formatNumber(speed)}×`} />
      <div>
        <Switch label={t('sound')} on={soundOn} />
        {canVibrate() && <Switch label={t('vibration')} on={vibrationOn} />}
      </div>
    </Section>
  );
}
