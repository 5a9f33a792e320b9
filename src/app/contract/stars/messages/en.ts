export const en = {
  points: { one: '{count} point', other: '{count} points' },
  moves: { one: 'win in {count} move', other: 'win within {count} moves' },
  'no-hint': 'win without a hint',
  hints: 'use {count} hints at most',
  time: 'win with {time} to spare',
  'time-no-shuffle': 'win with {time} to spare, no shuffle',
} as const;
