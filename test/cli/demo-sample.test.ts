import { expect, test } from 'vitest';
import { splitLines } from '../../src/base/text.ts';
import { DEMO_SAMPLE } from '../../src/cli/demo-sample.ts';
import { viewOf } from '../formats/map/samples.ts';

test("the ordinary map of the demo's sample shows every signature in full", async () => {
  const view = await viewOf('shunt-demo.ts', splitLines(DEMO_SAMPLE));
  expect(view.match(/export async .*/g)).toEqual(DEMO_SAMPLE.match(/export async .*(?= \{)/g));
});
