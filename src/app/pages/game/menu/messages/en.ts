export const en = {
  ways: 'Way to play',
  custom: 'Custom',
  'custom.start': 'Start',
  'custom.dealing': 'Dealing…',
  'custom.fault': '{name}: {reason}',
  'custom.over': 'This game would be over before the first move.',
  'custom.won': 'This game would be won before the first move.',
  restart: 'Restart',
  copy: 'Copy as text',
  more: 'More',
} as const;
