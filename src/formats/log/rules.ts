import { HOST_CUT } from '../output/host-cut.ts';
import type { Naming, Rule } from './rule.ts';
import { c } from './runners/c.ts';
import { go } from './runners/go.ts';
import { javascript, javascriptNamings } from './runners/javascript.ts';
import { jvm, jvmNamings } from './runners/jvm.ts';
import { python } from './runners/python.ts';
import { rust } from './runners/rust.ts';

const HOST_NOTICES: Rule[] = [
  { kind: 'total', line: HOST_CUT },
  { kind: 'total', line: /^Exit code \d+$/ },
];

const RULES = [...HOST_NOTICES, ...javascript, ...python, ...go, ...rust, ...jvm, ...c];

export const NAMINGS: Naming[] = [...javascriptNamings, ...jvmNamings];

/** Most lines match no rule, which one pattern finds out far sooner than a hundred. */
const ANY_RULE = new RegExp(`^(?:${RULES.map(({ line }) => line.source.slice(1)).join('|')})`);

/** No tool here dates its lines, and the longest logs date all of theirs. */
const DATED = /^\[?\d{4}[-/]\d\d[-/]/;

export const ruleFor = (text: string): Rule | undefined =>
  !DATED.test(text) && ANY_RULE.test(text) ? RULES.find(({ line }) => line.test(text)) : undefined;
