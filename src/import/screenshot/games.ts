/** What the reader knows of a game before it sees a picture. */
export interface PictureGame {
  readonly id: 'samegame' | 'link' | 'match3';
  /** Tells the networks which game it is. */
  readonly marks: readonly number[];
  /** The most that the sides of a cell differ by. */
  readonly slant: number;
  readonly mostKinds: number;
  /** Samples along the side of a tile, when kinds are told apart. */
  readonly faceSide: number;
  /** The most tiles that all the others are compared with. */
  readonly mostAnchors: number;
}

/** The games whose boards can be read from a picture. */
export const PICTURE_GAMES: readonly PictureGame[] = [
  { id: 'samegame', marks: [1, 0], slant: 1.4, mostKinds: 10, faceSide: 24, mostAnchors: 160 },
  { id: 'link', marks: [0, 1], slant: 1.7, mostKinds: 99, faceSide: 36, mostAnchors: 600 },
  { id: 'match3', marks: [0, 0], slant: 1.4, mostKinds: 7, faceSide: 24, mostAnchors: 200 },
];
