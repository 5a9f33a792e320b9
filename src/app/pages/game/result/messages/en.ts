export const en = {
  score: 'Score',
  turns: 'Moves',
  ms: 'Time',
  best: 'Your best',
  'new-best': 'New best!',
  streak: 'Streak',
  'for-two': 'For a second star: {need}',
  'for-three': 'For the third star: {need}',
} as const;
