import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Node arguments that make a process leave its resource usage in `folder`, and the function that reads it. */
export function usageProbe(folder) {
  const [probe, usagePath] = [join(folder, 'probe.cjs'), join(folder, 'usage.json')];
  const save = `require('fs').writeFileSync(${JSON.stringify(usagePath)}, JSON.stringify(process.resourceUsage()))`;
  writeFileSync(probe, `process.on('exit', () => ${save});`);
  return {
    args: ['-r', probe],
    read() {
      const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(readFileSync(usagePath, 'utf8'));
      return { peakMb: Math.round((maxRSS * 1024) / 1e6), cpuMs: Math.round((userCPUTime + systemCPUTime) / 1000) };
    },
  };
}
