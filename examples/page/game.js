// Tilebox's rules with a drawing of our own. Run: npx vite examples/page
import { Session, TileboxError } from 'tilebox/core';
import { samegame } from 'tilebox/samegame';

const CELL = 48;
const COLOURS = ['#f94144', '#f9c74f', '#43aa8b', '#4d96ff', '#c77dff'];

const seed = new URLSearchParams(location.search).get('seed') ?? Date.now();
const session = new Session(samegame, samegame.deal({ seed, settings: { size: '8x6', colours: 3 } }).board);
const canvas = document.querySelector('canvas');

function draw(note = '') {
  const { width, height, cells } = samegame.snapshot(session.state);
  Object.assign(canvas, { width: width * CELL, height: height * CELL });
  const pen = canvas.getContext('2d');
  cells.forEach((cell, index) => {
    if (cell === '.') return;
    pen.fillStyle = COLOURS[cell];
    pen.fillRect((index % width) * CELL + 2, Math.floor(index / width) * CELL + 2, CELL - 4, CELL - 4);
  });
  document.querySelector('output').textContent = `${session.score} points, ${session.status}. ${note}`;
}

canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const cell = canvas.clientWidth / session.state.width;
  try {
    session.play(`${Math.floor(offsetX / cell)},${Math.floor(offsetY / cell)}`);
    draw();
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    draw(error.message);
  }
});

document.querySelector('button').addEventListener('click', () => {
  session.undo();
  draw();
});

draw();
