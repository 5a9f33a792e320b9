import './boosters.css';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import type { Match3Booster } from '../../../games/match3/index.ts';
import { BOOSTERS } from '../../../games/match3/moves.ts';
import { Art } from '../../../ui/Art.tsx';
import { Button } from '../../../ui/Button.tsx';
import type { Match3Play } from '../Table.tsx';
import { beltOf, boost, type Stock } from './armed.ts';
import { BOOSTER_ART } from './art.ts';
import { messages } from './messages/index.ts';

interface FrameProps {
  readonly title: string;
  onClose(): void;
  readonly children: ComponentChildren;
}

export interface BoosterToolProps {
  readonly play: Match3Play;
  readonly stock?: Stock;
  /** What the list of boosters opens in. By default a panel over the board, which suits a box in someone's page. */
  readonly Frame?: ComponentType<FrameProps>;
}

interface BoosterListProps extends BoosterToolProps {
  /** The name of the button that opened it. */
  readonly title: string;
  countOf(booster: Match3Booster): number;
  canUse(booster: Match3Booster): boolean;
  onClose(): void;
}

const Panel = ({ title, children }: FrameProps): JSX.Element => (
  <section class="card stack match3-booster-panel" aria-label={title}>
    {children}
  </section>
);

/** The boosters of a board, to choose one from. */
export function BoosterList({
  play,
  stock,
  Frame = Panel,
  title,
  countOf,
  canUse,
  onClose,
}: BoosterListProps): JSX.Element {
  const { venue } = play;
  const t = messages(venue);
  function use(booster: Match3Booster): void {
    onClose();
    if (booster === 'shuffle' || booster === 'extra') boost(play, booster);
    else {
      play.coach.dismiss();
      beltOf(play).armed.value = booster;
      play.say(t(`${booster}.aim`));
    }
  }

  const { boosters } = play.state.value;
  const next = stock?.next();
  return (
    <Frame title={title} onClose={onClose}>
      <div class="match3-boosters">
        {BOOSTERS.filter((booster) => boosters?.[booster] !== undefined).map((booster) => (
          <Button key={booster} data-booster={booster} disabled={!canUse(booster)} onClick={() => use(booster)}>
            <Art art={BOOSTER_ART[booster]} />
            <span>
              <strong>{t(booster)}</strong> <small>{t(`${booster}.does`)}</small>
            </span>
            <b aria-hidden="true">{venue.number(countOf(booster))}</b>
            <span class="unseen">{t('left', { count: countOf(booster) })}</span>
          </Button>
        ))}
      </div>
      <p class="match3-booster-note">
        {t('is-help')} {next && t('to-earn', { count: next.stars, name: t(next.booster) })}
      </p>
    </Frame>
  );
}
