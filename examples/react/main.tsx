// A <tile-box> in React. Run, in a copy of this folder: npm install tilebox && npm run dev
import 'tilebox/element';
import { type JSX, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App(): JSX.Element {
  const [board, setBoard] = useState<string | null>('0011 /');
  const [stars, setStars] = useState(0);
  return (
    <>
      <tile-box game="link" ontilebox-end={({ detail }) => setStars(detail.stars)}>
        1 1 2 2 / 3 3 4 4 /
      </tile-box>
      <output>{stars} stars</output>
      <tile-box game="samegame" board={board} daily={board === null} />
      <button type="button" onClick={() => setBoard(null)}>
        Daily puzzle
      </button>
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
