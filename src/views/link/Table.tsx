import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Board } from '../../board/Board.tsx';
import { letterOf } from '../../board/keys.ts';
import { type Cell, cellsAt, indexOf, readPair, sameCell, writePair } from '../../core/grid.ts';
import type { LinkState } from '../../games/link/index.ts';
import { matchingOf, wordOf } from '../../games/link/matching.ts';
import { findPath, MOST_TURNS } from '../../games/link/paths.ts';
import { isShuffle } from '../../games/link/rules.ts';
import { cellsByKind, EMPTY, STONE } from '../../games/link/state.ts';
import { useSelection } from '../../play/selection.ts';
import type { Venue } from '../../ui/venue.ts';
import { wordName } from './art.ts';
import { kindName } from './look.ts';
import { Missed } from './Missed.tsx';
import { pathArt } from './marks.ts';
import { messages } from './messages/index.ts';
import { type LinkPlay, showsKind, shuffle, toggleShowKind } from './tools.ts';

/** Cells that the player chose. */
interface Choice {
  readonly first: Cell;
  /** The other cell of a pair that was refused. */
  readonly refused?: Cell;
}

/** More places than this are too many to listen to. */
const MOST_SPOKEN = 8;

const kindAt = (state: LinkState, cell: Cell): number => state.cells[indexOf(state, cell)];

const cellsLike = (state: LinkState, cell: Cell): Cell[] =>
  cellsAt(state, cellsByKind(state.cells)[kindAt(state, cell)]);

function spokenKin(state: LinkState, cell: Cell, venue: Venue): string {
  const t = messages(venue);
  const others = cellsLike(state, cell).filter((other) => !sameCell(other, cell));
  const places = others.slice(0, MOST_SPOKEN).map(({ x, y }) => t('place', { row: y + 1, column: x + 1 }));
  return t('said.kin', { count: others.length, places: places.join('; ') });
}

/** The path of the hint on show, or else the detour that a refused pair would need. */
function overlay(play: LinkPlay, choice: Choice | undefined, stretch: number): string {
  const state = play.state.value;
  const draw = (from: Cell, to: Cell, tone: string): string => {
    const path = matchingOf(state).matches(kindAt(state, from), kindAt(state, to)) && findPath(state, from, to);
    return path ? pathArt(state, path, tone, stretch) : '';
  };
  if (choice?.refused && play.notice.value) return draw(choice.first, choice.refused, 'refused');
  const move = play.coach.hint.value?.moves[0];
  return move && !isShuffle(move) ? draw(...readPair(state, move), 'hinted') : '';
}

/** On a board of words, tells a wrong answer, which is remembered, from a right one that has no path. Gives whether it did. */
function refuseWords(play: LinkPlay, from: Cell, to: Cell): boolean {
  const state = play.state.peek();
  const kinds = [kindAt(state, from), kindAt(state, to)] as const;
  const words = kinds.flatMap((kind) => wordOf(state, kind) ?? []);
  if (words.length === 0) return false;
  const t = messages(play.venue);
  const [first, second] = words.map(wordName);
  if (matchingOf(state).matches(...kinds)) {
    if ((findPath(state, from, to)?.length ?? Infinity) - 2 <= MOST_TURNS) return false;
    play.venue.cue('select');
    play.say(t('refused.right-pair'));
  } else if (words[0] === words[1]) play.refuse(t('link.twins', { word: first }), [from, to]);
  else {
    play.noteMissed(words);
    play.refuse(t('link.not-partners', { first, second }), [from, to]);
  }
  return true;
}

export function Table({ play }: { play: LinkPlay }): JSX.Element {
  const { venue } = play;
  const t = messages(venue);
  const state = play.state.value;
  const choice = useSelection<Choice>(play);
  const isPlaying = play.status.value === 'playing';
  const chosen = (): Cell | undefined => (isPlaying && !choice.value?.refused ? choice.value?.first : undefined);
  const selected = chosen();
  const kin = selected && !state.words && showsKind(venue).value ? cellsLike(state, selected) : undefined;
  useEffect(() => {
    if (selected && kin) venue.announce(spokenKin(state, selected, venue));
  }, [selected, showsKind(venue).value]);

  function choose(cell: Cell): void {
    const [kind, selected] = [kindAt(play.state.peek(), cell), chosen()];
    choice.value = undefined;
    play.say();
    // A tile that is still vanishing is an empty cell already.
    if (kind === EMPTY || sameCell(cell, selected)) return;
    if (!isPlaying) play.scene.wiggle([cell]);
    else if (kind === STONE) play.refuse(t('refused.stone'), [cell]);
    else if (!selected) {
      choice.value = { first: cell };
      venue.cue('select');
      venue.announce(t('said.selected', { name: kindName(kind, venue, state) }));
    } else if (refuseWords(play, selected, cell) || !play.move(writePair(selected, cell), [selected, cell])) {
      choice.value = { first: selected, refused: cell };
    }
  }

  function onKey(event: KeyboardEvent, cell: Cell): boolean {
    const key = letterOf(event);
    if (key === 'escape' && selected) choice.value = undefined;
    else if (key === 'f' && !state.words) {
      if (!selected && !showsKind(venue).value && kindAt(state, cell) > 0) choose(cell);
      toggleShowKind(play);
    } else if (key === 's' && !event.repeat) shuffle(play);
    else return false;
    return true;
  }

  return (
    <div class={`link-table ${kin ? 'finding' : ''}`}>
      <Board
        scene={play.scene}
        onCell={choose}
        onKey={onKey}
        selected={selected}
        highlights={{ kin, chosen: selected && [selected] }}
        over={(stretch) => overlay(play, choice.value, stretch)}
      >
        <Missed play={play} />
      </Board>
    </div>
  );
}
