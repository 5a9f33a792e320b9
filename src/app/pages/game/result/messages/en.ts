export const en = {
  score: 'Score',
  turns: 'Moves',
  ms: 'Time',
  best: 'Your best',
  'new-best': 'New best!',
  streak: 'Streak',
} as const;
