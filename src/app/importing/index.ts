// All that the paste box loads once it is given a text.
export { Choices } from './Choices.tsx';
export { type Obstacle, openText } from './open.ts';
