import { packErrors } from '../../pack/errors.ts';

export const en = { ...packErrors } as const;
