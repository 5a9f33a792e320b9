export const en = {
  score: 'Score',
  turns: 'Moves',
  ms: 'Time',
  best: 'Your best',
  'new-best': 'New best!',
  streak: 'Streak',
  challenge: 'Can you do better on the same board?',
  friend: 'Your friend: {result}. Compare',
} as const;
