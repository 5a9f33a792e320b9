import type { JSX } from 'preact';
import { Button } from '../ui/Button.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { messages } from '../ui/messages/index.ts';
import { Stars } from '../ui/Stars.tsx';
import type { Light } from './coach.ts';
import { messages as coachMessages } from './messages/index.ts';
import type { Play } from './play.ts';

const LIGHT_ICONS: Record<Light, IconName> = { yes: 'check', no: 'close', unknown: 'help', thinking: 'clock' };

export function WayBack({ play }: { play: Play }): JSX.Element | null {
  const t = messages(play.venue);
  const count = play.attempt.lastWinnable;
  if (count === undefined) return null;
  return (
    <Button label={t('light.back-long')} onClick={() => play.goBack(count)}>
      {t('light.back')}
    </Button>
  );
}

function Outcome({ play }: { play: Play }): JSX.Element {
  const t = messages(play.venue);
  const { title, detail } = play.view.words.ending(play);
  const { stars, record } = play.attempt;
  const notes = [detail, record.helped && t('play.helped')].filter(Boolean).join(' · ');
  return (
    <>
      <p class={`outcome ${play.status.value}`}>
        <strong>
          {title} {stars !== undefined && <Stars count={stars} venue={play.venue} />}
        </strong>
        {notes && <span>{notes}</span>}
      </p>
      {play.coach.light.value === 'no' && <WayBack play={play} />}
    </>
  );
}

/** A dot for each step of the hint, filled as far as the one on show. */
function Steps({ play: { coach, venue } }: { play: Play }): JSX.Element | null {
  const [steps, place] = [coach.steps.value, coach.place.value];
  if (steps.length < 2) return null;
  const label = coachMessages(venue)('step.count', { step: place + 1, steps: steps.length });
  return (
    <span class="hint-steps" role="img" aria-label={label}>
      {steps.map(({ name }, index) => (
        <i key={name} class={index <= place ? 'reached' : ''} />
      ))}
    </span>
  );
}

function Message({ play }: { play: Play }): JSX.Element | null {
  const t = messages(play.venue);
  const { coach } = play;
  const notice = play.notice.value;
  const hint = coach.found.value;
  if (play.status.value !== 'playing') return play.scene.busy.value ? null : <Outcome play={play} />;
  if (notice) return <p class={notice.tone === 'bad' ? 'problem' : ''}>{notice.text}</p>;
  if (coach.thinking.value) return <p>{t('hint.thinking')}</p>;
  if (hint) {
    const [move] = hint.moves;
    return (
      <>
        <p class="hint" data-hint={hint.kind} data-hint-move={move} data-hint-step={coach.step.value?.name}>
          <Steps play={play} />
          {coach.step.value?.text}
        </p>
        {move === undefined ? (
          <WayBack play={play} />
        ) : (
          <Button data-action="play-hint" onClick={() => play.move(move)}>
            {t('hint.play')}
          </Button>
        )}
      </>
    );
  }
  if (coach.light.value === 'no') {
    return (
      <>
        <p>{t('light.lost')}</p>
        <WayBack play={play} />
      </>
    );
  }
  const { lesson } = play;
  return lesson ? <p>{lesson.text}</p> : null;
}

/** The line beside the board: a lesson, a refusal, a hint or the result. Its size is fixed, so the board stays put. */
export function MessageLine({ play }: { play: Play }): JSX.Element {
  const t = messages(play.venue);
  const light = play.coach.light.value;
  const verdict = light && `${t('light.question')} ${t(`light.${light}`)}`;
  return (
    <div class="message" part="message">
      {light && (
        <span class={`light ${light}`} role="img" data-light={light} aria-label={verdict} title={verdict}>
          <Icon icon={LIGHT_ICONS[light]} />
        </span>
      )}
      <Message play={play} />
    </div>
  );
}
