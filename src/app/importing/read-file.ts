import { LIMITS } from '../../core/limits.ts';
import { readTextFile } from '../storage/files.ts';

export const readBoardFile = (file: File): Promise<string> => readTextFile(file, LIMITS.text);
