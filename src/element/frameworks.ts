// Types of the tag for React's JSX and Vue's templates. A project has at most one of them, hence the directives: what
// it lacks must not be an error there. They are doc comments, as no others reach the declaration file.
// biome-ignore-all lint/suspicious/noTsIgnore: whether there is an error depends on the user's project
import type { BoxAttributes, BoxEventMap, TileBoxElement } from './api.ts';

type Listener<Type extends keyof BoxEventMap> = (event: BoxEventMap[Type]) => void;

type ReactListeners = { [Type in keyof BoxEventMap as `on${Type}`]?: Listener<Type> };

type VueListeners = {
  [Type in keyof BoxEventMap as Type extends `tilebox-${infer Name}`
    ? `onTilebox${Capitalize<Name>}`
    : never]?: Listener<Type>;
};

/** @ts-ignore */
type ReactOwn = import('react').DetailedHTMLProps<import('react').HTMLAttributes<TileBoxElement>, TileBoxElement>;

/** @ts-ignore */
type VueOwn = import('vue').HTMLAttributes & import('vue').PublicProps;

/** @ts-ignore */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'tile-box': Omit<ReactOwn, keyof BoxAttributes> & BoxAttributes & ReactListeners;
    }
  }
}

/** @ts-ignore */
declare module 'vue' {
  interface GlobalComponents {
    'tile-box': new () => TileBoxElement & { $props: Omit<VueOwn, keyof BoxAttributes> & BoxAttributes & VueListeners };
  }
}
