import type { ComponentChildren, JSX } from 'preact';
import { type GameEvent, readBoard } from '../../core/game.ts';
import type { CommonState } from '../../core/level.ts';
import { replay } from '../../core/replay.ts';
import type { GameView } from '../../play/view.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Snapshot } from './Snapshot.tsx';

export interface FigureProps<State extends CommonState, Event extends GameEvent> {
  readonly view: GameView<State, Event>;
  readonly title: string;
  /** Board text of the picture. */
  readonly board: string;
  /** With moves, a second picture shows what the real rules make of them. */
  readonly moves?: readonly string[];
  /** SVG markup over the first picture. */
  readonly over?: string;
  readonly children: ComponentChildren;
}

/** One rule on a page of rules: a title, a picture and a few sentences. */
export function Figure<State extends CommonState, Event extends GameEvent>(
  props: FigureProps<State, Event>,
): JSX.Element {
  const { view, title, board, moves, over, children } = props;
  const start = readBoard(view.game, board);
  return (
    <section class="card figure">
      <h2>{title}</h2>
      <div class="figure-pictures">
        <Snapshot look={view.look} state={start} over={over} />
        {moves && (
          <>
            <Icon icon="right" />
            <Snapshot look={view.look} state={replay(view.game, start, moves)} />
          </>
        )}
      </div>
      <p>{children}</p>
    </section>
  );
}
