import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { cardOf } from '../contract/cards.ts';
import { route } from '../router/route.ts';
import { readBoardFile } from '../storage/files.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/toast.tsx';
import { errorText } from '../ui/venue.ts';
import { Choices } from './Choices.tsx';
import { type Given, type Obstacle, openText } from './open.ts';
import { openedAsOther } from './other-files.ts';

function Question(props: { given: Given; first: Obstacle; onClose(): void }): JSX.Element {
  const [obstacle, setObstacle] = useState(props.first);
  const choose = async (game: string): Promise<void> => setObstacle((await openText(props.given, game, game)) ?? {});
  return (
    <Sheet title={props.given.name ?? ''} onClose={props.onClose}>
      <Choices given={props.given} obstacle={obstacle} onGame={choose} />
    </Sheet>
  );
}

/** A file can be dropped on any page, so its sheet belongs to none. It goes when the page does. */
function ask(given: Given, first: Obstacle): void {
  const root = document.body.appendChild(document.createElement('div'));
  const asked = route.peek();
  const close = (): void => {
    stopWatching();
    render(null, root);
    root.remove();
  };
  const stopWatching = route.subscribe((now) => now !== asked && close());
  render(<Question given={given} first={first} onClose={close} />, root);
}

/** Opens a file that was dropped on a page that has no other use for it. */
export async function openDroppedFile(file: File): Promise<void> {
  try {
    if (await openedAsOther(file)) return;
    const given = { text: await readBoardFile(file), name: file.name };
    const obstacle = await openText(given, cardOf(route.peek().path[0])?.id);
    if (obstacle?.several || obstacle?.games?.length || obstacle?.isWordList) ask(given, obstacle);
    else if (obstacle?.problem) toast(`${file.name}: ${obstacle.problem()}`);
  } catch (error) {
    toast(`${file.name}: ${errorText(error)}`);
  }
}
