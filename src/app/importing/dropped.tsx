import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { cardOf } from '../contract/cards.ts';
import { route } from '../router/route.ts';
import { readBoardFile } from '../storage/files.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/toast.tsx';
import { errorText } from '../ui/venue.ts';
import { Choices } from './Choices.tsx';
import { type Obstacle, openText } from './open.ts';

function Question(props: { name: string; text: string; first: Obstacle; onClose(): void }): JSX.Element {
  const [obstacle, setObstacle] = useState(props.first);
  const choose = async (game: string): Promise<void> => setObstacle((await openText(props.text, game, game)) ?? {});
  return (
    <Sheet title={props.name} onClose={props.onClose}>
      <Choices obstacle={obstacle} onGame={choose} />
    </Sheet>
  );
}

/** A file can be dropped on any page, so its sheet belongs to none. It goes when the page does. */
function ask(name: string, text: string, first: Obstacle): void {
  const root = document.body.appendChild(document.createElement('div'));
  const asked = route.peek();
  const close = (): void => {
    stopWatching();
    render(null, root);
    root.remove();
  };
  const stopWatching = route.subscribe((now) => now !== asked && close());
  render(<Question name={name} text={text} first={first} onClose={close} />, root);
}

/** Opens a file that was dropped on a page that has no other use for it. */
export async function openDroppedFile(file: File): Promise<void> {
  try {
    const text = await readBoardFile(file);
    const obstacle = await openText(text, cardOf(route.peek().path[0])?.id);
    if (obstacle?.several || obstacle?.games?.length) ask(file.name, text, obstacle);
    else if (obstacle?.problem) toast(`${file.name}: ${obstacle.problem()}`);
  } catch (error) {
    toast(`${file.name}: ${errorText(error)}`);
  }
}
