// A high-score server that believes no one: it replays the moves. Run: node examples/score-server.js [port]
//   GET  /board   the board to play, as board text
//   POST /scores  { "moves": ["3,4", …], "score": 120 }
import { createServer } from 'node:http';
import { readBoard, replay, TileboxError } from 'tilebox/core';
import { samegame } from 'tilebox/samegame';

const MOST_BYTES = 10_000;
const { board } = samegame.deal({ seed: 'contest' });
const start = readBoard(samegame, board);
let record = Number.NEGATIVE_INFINITY;

function judge(body) {
  const { moves, score } = JSON.parse(body) ?? {};
  if (!Array.isArray(moves) || !moves.every((move) => typeof move === 'string')) {
    return [400, { error: 'Expected a list of moves.' }];
  }
  const end = replay(samegame, start, moves);
  if (samegame.status(end) === 'playing') return [422, { error: 'The game is not finished.' }];
  if (end.score !== score) return [422, { error: `These moves score ${end.score}.` }];
  record = Math.max(record, score);
  return [200, { score, record }];
}

async function answer(request) {
  let body = '';
  for await (const chunk of request) if (body.length <= MOST_BYTES) body += chunk;
  if (body.length > MOST_BYTES) return [413, { error: 'That is too long for a game.' }];
  return judge(body);
}

function refusal(error) {
  if (error instanceof TileboxError) return [422, { error: error.message, code: error.code }];
  return [400, { error: 'Expected JSON.' }];
}

const server = createServer(async (request, response) => {
  const route = `${request.method} ${request.url}`;
  if (route === 'GET /board') return response.writeHead(200, { 'Content-Type': 'text/plain' }).end(board);
  const [status, reply] =
    route === 'POST /scores' ? await answer(request).catch(refusal) : [404, { error: 'Not found.' }];
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
});
server.listen(Number(process.argv[2] ?? 8080), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
