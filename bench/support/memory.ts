import { readFileSync } from 'node:fs';

/** The peak resident memory of this process so far, with all its threads, in MB. */
export function peakMemory(): number {
  // On Linux, maxRSS starts at the size of the parent process; VmHWM does not.
  const own = process.platform === 'linux' && /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  return ((own ? Number(own[1]) : process.resourceUsage().maxRSS) * 1024) / 1e6;
}
