// What the doctor's checks take and give.
import type { LoadedSettings } from '../../config/settings.ts';
import type { LedgerRecord } from '../../ledger/records.ts';

/** One line of `shunt doctor`. Only a `problem` makes it exit non-zero. */
export interface Finding {
  status: 'ok' | 'note' | 'problem';
  topic: string;
  text: string;
  fix?: string;
}

/** What every check may go by. */
export interface DoctorContext extends LoadedSettings {
  /** The ledger's last week, newest first. */
  records: LedgerRecord[];
  /** Claude Code as it last started with shunt, or as found on this machine. */
  host: { version?: string; front?: string; startedAtMs?: number };
  /** `--probe`: a check may make one tiny worker call. */
  isProbe: boolean;
}

export type Check = (context: DoctorContext) => Finding[] | Promise<Finding[]>;
