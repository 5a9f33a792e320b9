import './choices.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TileboxError } from '../../core/errors.ts';
import type { FoundBoard } from '../../import/boards.ts';
import { Button } from '../../ui/Button.tsx';
import { gameName } from '../contract/cards.ts';
import type { AppView } from '../contract/view.ts';
import { errorText } from '../ui/venue.ts';
import { Snapshot } from '../widgets/Snapshot.tsx';
import { t } from './messages/index.ts';
import { type Obstacle, playBoard } from './open.ts';

/** How many boards are drawn at a time. */
const BATCH = 12;

function BoardChoice({ view, read, number }: { view: AppView; read(): FoundBoard; number: number }): JSX.Element {
  const found = useMemo(() => {
    try {
      return read();
    } catch (error) {
      if (error instanceof TileboxError) return error;
      throw error;
    }
  }, [read]);
  if (found instanceof TileboxError) {
    return (
      <li class="board-refused">
        <strong>{t('board', { number })}</strong>
        <p class="problem">{errorText(found)}</p>
      </li>
    );
  }
  const { state } = found;
  return (
    <li>
      <button type="button" data-action="open-choice" onClick={() => playBoard(view, found)}>
        <span class="board-choice-picture" aria-hidden="true">
          <Snapshot look={view.look} state={state} />
        </span>
        <strong>{state.name ?? t('board', { number })}</strong>
        <span>
          {state.width}×{state.height}
        </span>
      </button>
    </li>
  );
}

function BoardChoices({ view, boards }: NonNullable<Obstacle['several']>): JSX.Element {
  const [shown, setShown] = useState(BATCH);
  const { defs } = view.look;
  return (
    <>
      <p role="alert">{t('several', { count: boards.length })}</p>
      {defs && <svg class="unseen" aria-hidden="true" dangerouslySetInnerHTML={{ __html: `<defs>${defs}</defs>` }} />}
      <ol class={`board-choices mood-${view.game.id}`}>
        {boards.slice(0, shown).map((read, index) => (
          <BoardChoice key={read} view={view} read={read} number={index + 1} />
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
export function Choices({ obstacle, onGame }: { obstacle: Obstacle; onGame(game: string): void }): JSX.Element {
  const { problem, games = [], several } = obstacle;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [obstacle]);
  return (
    <div class="stack" ref={box}>
      {problem && (
        <p class="problem" role="alert">
          {problem()}
        </p>
      )}
      {games.length > 0 && (
        <div class="row">
          {problem ? <p>{t('other-games')}</p> : <p role="alert">{t('which')}</p>}
          {games.map((game) => (
            <Button key={game} onClick={() => onGame(game)}>
              {gameName(game)}
            </Button>
          ))}
        </div>
      )}
      {several && <BoardChoices {...several} />}
    </div>
  );
}
