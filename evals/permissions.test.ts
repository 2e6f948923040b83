import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hosts, withClaude } from './harness/claude.mjs';
import { sandbox } from './harness/sandbox.mjs';

const denying = (...deny) => JSON.stringify({ permissions: { deny } });

/** The shell sees no file name here, so only shunt can apply the rules. */
const catOf = (path, folder = '.') =>
  `cd ${folder} && shunt cat "$(printf %s '${Buffer.from(path).toString('base64')}' | base64 -d)"`;

describe.each(hosts)("the user's deny rules on Claude Code $version", (host) => {
  test('keep from the CLI exactly what they keep from Read, wherever they are set', async () => {
    const denied = [
      'private/a.txt',
      'private/deep/b.txt',
      '.env',
      'src/.env',
      'rooted/c.txt',
      'keys/my key.pem',
      '../home/diary/d.txt',
      '../outside/e.txt',
      'flagged/f.txt',
      'inline/g.txt',
      'local/h.txt',
    ];
    const allowed = ['open.txt', 'src/rooted/c.txt', 'privateer/a.txt', '../home/open.txt'];
    const box = sandbox(Object.fromEntries([...denied, ...allowed].map((name) => [name, 'the content\n'])));
    symlinkSync('private/a.txt', box.path('link.txt'));
    symlinkSync('private', box.path('door'));
    box.write(
      '.claude/settings.json',
      denying('Read(./private/**)', 'Read(.env)', 'Read(/rooted/**)', 'Read(**/*.pem)'),
    );
    box.write('.claude/settings.local.json', denying('Read(local/**)'));
    box.write(join(box.home, '.claude/settings.json'), denying('Read(~/diary/**)', `Read(/${box.root}/outside/**)`));
    const args = ['--disallowedTools', 'Read(./flagged/**)', '--settings', denying('Read(./inline/**)')];
    await withClaude(host, box, { args }, async (claude) => {
      for (const name of [...denied, 'link.txt', 'door/a.txt', ...allowed]) {
        const isAllowed = allowed.includes(name);
        expect((await claude.read(name)).text.includes('the content'), `Read ${name}`).toBe(isAllowed);
        const { text } = await claude.bash(catOf(box.path(name), '/'));
        expect(text, name).toContain(isAllowed ? 'the content' : 'The permission rule');
      }
    });
  });

  test("bind a worktree from its main checkout's local settings, anchored where the session started", async () => {
    const names = ['private/a.txt', 'top.txt', 'a.log', 'kept.log', 'sub/top.txt'];
    const box = sandbox(Object.fromEntries(names.map((name) => [name, 'the content\n'])));
    const script =
      'git init -q; git add .; git -c user.name=a -c user.email=a@b commit -qm x; git worktree add ../tree';
    await box.exec('sh', ['-c', script]);
    box.write(
      '.claude/settings.local.json',
      denying('Read(private/**)', 'Read(/top.txt)', 'Read(*.log)', 'Read(!kept.log)'),
    );
    await withClaude(host, { ...box, project: box.path('../tree') }, {}, async (claude) => {
      for (const [index, name] of names.entries()) {
        const path = box.path(`../tree/${name}`);
        expect((await claude.read(path)).isError, `Read ${name}`).toBe(index < 3);
        expect((await claude.bash(catOf(path, '/'))).text, name).toContain(
          index < 3 ? 'The permission rule' : 'the content',
        );
      }
    });
  });
});

test('outside a host the CLI reads what its user names', async () => {
  const box = sandbox({ 'private/a.txt': 'the content\n', '.claude/settings.json': denying('Read(./private/**)') });
  expect((await box.shunt(['cat', 'private/a.txt'])).stdout).toBe('1\tthe content\n');
});
