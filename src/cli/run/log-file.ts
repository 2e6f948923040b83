// The log that `shunt run` writes.
import { randomBytes } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { makePrivateFolder, PRIVATE_FILE } from '../../base/files.ts';

const CHUNK_BYTES = 1 << 20;

export interface LogFile {
  path: string;
  bytes: number;
  /** The log could not be written to its end, so all the output went to stdout instead. */
  isAbandoned: boolean;
  write(chunk: Buffer): void;
  /** Copies what it holds to stdout. */
  print(): void;
  remove(): void;
}

export function warnUnlogged(error: unknown): void {
  console.error(`shunt: The log cannot be written, so the output passes through. ${(error as Error).message}`);
}

/** Opens a new private log in `folder`. Throws if it cannot. */
export function openLog(folder: string): LogFile {
  makePrivateFolder(folder);
  const stamp = new Date().toISOString().slice(0, 19).replace(/\D/g, '');
  const path = resolve(join(folder, `run-${stamp}-${randomBytes(3).toString('hex')}.log`));
  const fd = openSync(path, 'wx+', PRIVATE_FILE);
  const log: LogFile = {
    path,
    bytes: 0,
    isAbandoned: false,
    write(chunk) {
      if (log.isAbandoned) return void process.stdout.write(chunk);
      try {
        writeFileSync(fd, chunk);
        log.bytes += chunk.length;
      } catch (error) {
        warnUnlogged(error);
        log.isAbandoned = true;
        log.print();
        log.remove();
        process.stdout.write(chunk);
      }
    },
    print() {
      for (let position = 0; position < log.bytes; position += CHUNK_BYTES) {
        const buffer = Buffer.alloc(Math.min(CHUNK_BYTES, log.bytes - position));
        process.stdout.write(buffer.subarray(0, readSync(fd, buffer, { position })));
      }
    },
    remove() {
      closeSync(fd);
      rmSync(path, { force: true });
    },
  };
  return log;
}
