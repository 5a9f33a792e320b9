import './choices.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { outcomeOf, TileboxError } from '../../core/errors.ts';
import type { FoundBoard, Likely } from '../../import/reading.ts';
import { Button } from '../../ui/Button.tsx';
import { gameName } from '../contract/cards.ts';
import type { AppView } from '../contract/view.ts';
import { go, hrefOf } from '../router/route.ts';
import { toast } from '../ui/toast.tsx';
import { errorText } from '../ui/venue.ts';
import { Snapshot } from '../widgets/Snapshot.tsx';
import { holdDrop } from './drop-handler.ts';
import { t } from './messages/index.ts';
import { type Given, notesText, type Obstacle, openAsPack, playBoard } from './open.ts';

/** How many boards are drawn at a time. */
const BATCH = 12;

interface ReadingsProps {
  readonly view: AppView;
  /** Each board, as a function that gives its likely readings. */
  readonly boards: readonly (() => Likely[])[];
  onChoose(found: FoundBoard): void;
}

function BoardReadings(props: Omit<ReadingsProps, 'boards'> & { read(): Likely[]; number?: number }): JSX.Element {
  const { view, read, number, onChoose } = props;
  const readings = useMemo(() => outcomeOf(read), [read]);
  const name = number && t('board', { number });
  if (readings instanceof TileboxError) {
    return (
      <li class="board-refused">
        <strong>{name}</strong>
        <p class="problem">{errorText(readings)}</p>
      </li>
    );
  }
  return (
    <>
      {readings.map((found) => (
        <li key={found}>
          <button type="button" data-action="open-choice" onClick={() => onChoose(found)}>
            <span class="board-choice-picture" aria-hidden="true">
              <Snapshot look={view.look} state={found.state} />
            </span>
            {name && <strong>{found.state.name ?? name}</strong>}
            <span>
              {found.state.width}×{found.state.height}
            </span>
            {readings.length > 1 && <span>{notesText(found.questions) || t('as-it-stands')}</span>}
          </button>
        </li>
      ))}
    </>
  );
}

/** Pictures of what a text may mean, to choose one from: its boards, and the likely readings of each. */
export function Readings({ view, boards, onChoose }: ReadingsProps): JSX.Element {
  const [shown, setShown] = useState(BATCH);
  const { defs } = view.look;
  const isAlone = boards.length === 1;
  return (
    <>
      <p role="alert">{isAlone ? t('which-reading') : t('several', { count: boards.length })}</p>
      {defs && <svg class="unseen" aria-hidden="true" dangerouslySetInnerHTML={{ __html: `<defs>${defs}</defs>` }} />}
      <ol class={`board-choices mood-${view.game.id}${isAlone ? ' readings' : ''}`}>
        {boards.slice(0, shown).map((read, index) => (
          <BoardReadings
            key={read}
            view={view}
            read={read}
            number={isAlone ? undefined : index + 1}
            onChoose={onChoose}
          />
        ))}
      </ol>
      {shown < boards.length && (
        <Button data-action="more-boards" onClick={() => setShown(shown + BATCH)}>
          {t('more')}
        </Button>
      )}
    </>
  );
}

/** Why a text did not open, and the games or boards to choose from. */
export function Choices(props: { given: Given; obstacle: Obstacle; onGame(game: string): void }): JSX.Element {
  const { given, obstacle, onGame } = props;
  const { problem, games = [], several, isWordList } = obstacle;
  const toPack = (): unknown =>
    openAsPack(given, several?.view.game.id).catch((error: unknown) => toast(errorText(error)));
  function toWords(): void {
    holdDrop([new File([given.text], given.name ?? '')]);
    go(hrefOf('make/words'));
  }
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [obstacle]);
  return (
    <div class="stack" ref={box}>
      {problem && (
        <p class="problem" role="alert">
          {problem()}
        </p>
      )}
      {isWordList && (
        <div class="row">
          <p role="alert">{t('word-list')}</p>
          <Button kind="primary" data-action="make-words" onClick={toWords}>
            {t('make-words')}
          </Button>
        </div>
      )}
      {several && several.boards.length > 1 && (
        <Button kind="primary" icon="map" data-action="open-pack" onClick={toPack}>
          {t('as-pack')}
        </Button>
      )}
      {games.length > 0 && (
        <div class="row">
          {problem || isWordList ? <p>{t('other-games')}</p> : <p role="alert">{t('which')}</p>}
          {games.map((game) => (
            <Button key={game} onClick={() => onGame(game)}>
              {gameName(game)}
            </Button>
          ))}
        </div>
      )}
      {several && <Readings {...several} onChoose={(found) => playBoard(several.view, found)} />}
    </div>
  );
}
