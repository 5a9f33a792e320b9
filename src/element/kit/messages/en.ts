export const en = {
  moves: 'Moves',
  selected: '{name} selected.',
  moved: 'Move played. Score: {score}.',
  won: 'You won!',
  over: 'Game over',
  'hint.cells': 'Try the ringed cells.',
  'hint.move': 'Try the move {move}.',
  'hint.named': 'Try this: {name}',
  'hint.lost': 'This position can no longer be won.',
} as const;
