export const en = {
  'rules.pair': 'Take pairs',
  'rules.pair.text':
    'Choose two equal tiles. They leave if a path over empty cells joins them: straight, with one turn, or with two. Clear every tile to win.',
  'rules.turns': 'Two turns at most',
  'rules.turns.text': 'These apples are four turns apart, so they must wait until other tiles have made room.',
  'rules.margin': 'Round the edge',
  'rules.margin.text':
    'A path may run along the stitched track outside the tiles. Where a wall stands in its place, paths stay inside.',
  'rules.gravity': 'Gravity',
  'rules.gravity.text':
    'On some boards the tiles slide after each pair: to one side, apart, or together. Arrows on the felt show the way. Order matters here, even for the last pair of a kind.',
  'rules.stones': 'Stones',
  'rules.stones.text': 'A stone blocks paths and stops sliding tiles. It never moves, and you need not clear it.',
  'rules.stuck': 'When no pair is left',
  'rules.stuck.text':
    'Every deal can be won, but a wrong pair can spoil it. Undo, or shuffle: a shuffle always gives a board that can be won. Where shuffles are unlimited they count as help.',
  'rules.score': 'Points and stars',
  'rules.score.text':
    'A pair scores 10. On the journey, each pair within four seconds of the last scores 2 more, up to 20. A win earns a star; a fifth of the time left earns two; two fifths and no shuffle earn three.',
  'rules.credit': 'The faces',
  'rules.credit.text':
    'The pictures on the tiles are Fluent Emoji, © Microsoft Corporation, used under the MIT licence.',
} as const;
