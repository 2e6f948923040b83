import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of the package that a bundled file came from, if it came from one. */
export const packageOf = (input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file
    ? `\n\n\`\`\`text\n${readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()}\n\`\`\``
    : '';
  return `## ${name} ${version} (${license})${text}`;
}

/** The text of NOTICES.md: the licence of every package that ships in a bundle or as a grammar. */
export function notices(folders) {
  const sections = [...new Set(folders.map(noticeOf))].sort();
  return `# Notices\n\nThe bundles in \`hooks/\` and \`scripts/\` hold these packages.\n\n${sections.join('\n\n')}\n`;
}
