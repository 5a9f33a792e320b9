export { runTimed, type TimedOptions } from './timed.ts';
