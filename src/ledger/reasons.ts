import type { PassReason } from '../condense/result.ts';

/** Why a result passed, in words for the user. */
export const PASS_REASONS: Record<PassReason, string> = {
  off: 'condensing is off',
  small: 'it is at or under the size thresholds',
  'exact-request': 'the call asked for exact text',
  repeated: 'it was asked for a second time',
  'passthrough-glob': 'it matches passthrough_globs',
  'own-output': "it is shunt's own output",
  unrecognised: 'no format fits it, or it is an answer and not noise',
  'too-large': "it is past a format's size limit",
  'view-too-large': 'its view would not be small enough',
  'would-not-pay': 'the follow-up would likely cost more than the view saves',
  'backed-off': 'this conversation fetched three of the last five such views back whole',
  'cannot-keep': 'there is nowhere to keep the original',
  'cannot-replace': 'the host does not let this result be replaced',
};
