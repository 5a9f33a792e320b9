import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { settingName } from '../../../contract/labels.ts';
import type { Ways } from '../../../contract/ways.ts';
import { route } from '../../../router/route.ts';
import { SettingField } from '../../../widgets/SettingField.tsx';
import { playDealt } from '../actions.ts';
import type { FreeOrigin } from '../deal.ts';
import type { StoredPlay } from '../stored-play.ts';
import { dealCustom, type Fault, isFault, keysInUse, settingTypes, valuesOf } from './custom.ts';
import { t } from './messages/index.ts';

export interface NewGameProps {
  readonly game: StoredPlay;
  readonly ways: Ways;
  /** The kind of game that the player last chose. */
  readonly usual: FreeOrigin;
}

export function CustomGame({ game, ways, usual }: NewGameProps): JSX.Element {
  const { view } = game;
  const [values, setValues] = useState(() => valuesOf(view, usual));
  const [fault, setFault] = useState<Fault>();
  const [isDealing, setDealing] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const faultId = useId();

  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    form.current?.querySelector('.problem')?.scrollIntoView({ block: 'center' });
  }, [fault]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isDealing) return;
    const askedAt = route.peek();
    setDealing(true);
    const answer = await dealCustom(view, ways, usual.preset, values);
    setDealing(false);
    if (isFault(answer)) setFault(answer);
    else if (form.current && route.peek() === askedAt) await playDealt(game, answer);
  }

  function change(key: string, value: string): void {
    setValues((old) => ({ ...old, [key]: value }));
    setFault(undefined);
  }

  const problem = fault && (
    <p class="problem" role="alert" id={faultId}>
      {fault.key ? t('custom.fault', { name: settingName(view, fault.key), reason: fault.text }) : fault.text}
    </p>
  );
  return (
    <form class="custom-form" ref={form} onSubmit={submit}>
      {keysInUse(ways, values).flatMap((key) => [
        <SettingField
          key={key}
          view={view}
          name={key}
          type={settingTypes(view)[key]}
          value={values[key]}
          faultId={fault?.key === key ? faultId : undefined}
          onChange={(value) => change(key, value)}
        />,
        fault?.key === key && problem,
      ])}
      {!fault?.key && problem}
      <Button kind="primary" icon="play" submits>
        {t(isDealing ? 'custom.dealing' : 'custom.start')}
      </Button>
    </form>
  );
}
