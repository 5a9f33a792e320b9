import type { JSX } from 'preact';
import { idleHintOn } from '../../../views/match3/Table.tsx';
import { Switch } from '../../ui/fields.tsx';
import { venue } from '../../ui/venue.ts';
import { t } from './messages/index.ts';

export const Options = (): JSX.Element => <Switch label={t('idle-hint')} on={idleHintOn(venue)} />;
