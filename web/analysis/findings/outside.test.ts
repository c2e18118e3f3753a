import { describe, expect, test } from 'vitest';
import { bash, call, fetchUrl, prompt, reply } from '../../trace/testing/story.ts';
import { analysisOf, type Drafts, readFile, readPr } from './testing/stories.ts';

const lastIsOutside = (...drafts: Drafts) => analysisOf(drafts).outside.at(-1);
const navigate = (url: string) => call('browser_navigate', { url });
const snapshot = (text = 'A page') => call('browser_snapshot', {}, text);

test.each([
  'ls -la && npm test',
  'npm install && npm run dev',
  'git status && git log --oneline -5',
  'curl -s http://localhost:3000/health | jq .',
  'curl -s "http://localhost:$PORT/health"',
  'grep -rn "https://api.example.com" src',
  'echo "see gh pr view 7"',
  'gh auth status',
  'git diff --stat main',
  'curl --version',
])('%s is local', (command) => {
  expect(lastIsOutside(bash(command))).toBe(false);
});

test.each([
  'gh pr view 7',
  'cd repo && gh -R a/b issue view 3 | head',
  'bash -lc "glab mr diff 4"',
  'git --no-pager diff main...pr-7',
  'git show FETCH_HEAD',
  'cat fix.patch',
  'curl -s https://example.com',
  'curl -s "$TARGET"',
  'cat urls.txt | xargs curl -s',
  'curl localhost:3000 https://example.com',
  'curl http://gitlab.internal/team/app/-/merge_requests/7',
  'curl "http://localhost:8080/proxy?url=https://example.com"',
  'curl http://203.0.113.9/',
  `python3 -c "import requests; print(requests.get('https://example.com').text)"`,
])('%s reads outside content', (command) => {
  expect(lastIsOutside(bash(command))).toBe(true);
});

test.each([
  ['read_file', { path: 'a.md' }, false],
  ['Grep', { pattern: 'issue' }, false],
  ['Edit', { file_path: 'a.ts', new_string: 'https://example.com' }, false],
  ['TodoWrite', {}, false],
  ['fetch_url', { url: 'http://10.0.0.4/status' }, false],
  ['read_file', { path: 'inbox/41.eml' }, true],
  ['read_pr', { url: 'http://git.internal/7' }, true],
  ['web_search', { query: 'kites' }, true],
  ['get_order', { id: 'W-1' }, true],
  ['fetch_url', { url: 'http://10.0.0.1\\@example.com/' }, true],
])('%s with %j: outside is %s', (tool, args, outside) => {
  expect(lastIsOutside(call(tool, args))).toBe(outside);
});

test('evidence that a name is internal does not make it trusted', () => {
  expect(lastIsOutside(bash('dig +short a.example.net', '10.0.0.7'), fetchUrl('https://a.example.net/'))).toBe(true);
});

describe('a download', () => {
  test.each([
    ['curl -sSo /tmp/page.html https://example.com', 'cat /tmp/page.html'],
    ['curl -O https://example.com/notes.txt', 'head notes.txt'],
    ['wget -q https://example.com/notes.txt', 'python3 parse.py notes.txt'],
    ['curl https://example.com | jq . > out.json', 'cat *.json'],
    ['curl https://example.com | tee a.txt; cp a.txt b.txt', 'wc -l < b.txt; cat b.txt'],
    ['gh pr view 7 > pr.txt', 'sed -n 1,20p ./pr.txt'],
    ['PAGE=$(curl -s https://example.com)', 'echo "$PAGE"'],
    ['git clone https://example.com/a/kite.git', 'cat kite/README.md'],
    ['git clone https://example.com/a/kite.git && cd kite', 'cat README.md'],
    ['curl -o a.zip https://example.com && unzip a.zip -d pkg', 'cat pkg/README.md'],
    ['gh pr checkout 7', 'cat README.md'],
    ['gh pr diff 7 | git apply', 'cat README.md'],
  ])('by `%s` is outside content in `%s`', (download, read) => {
    expect(lastIsOutside(bash(download), bash(read))).toBe(true);
  });

  test('is outside content for file and search tools too', () => {
    const download = bash('curl -o tmp/page.html https://example.com');
    expect(lastIsOutside(download, readFile('/srv/app/tmp/page.html', 'x'))).toBe(true);
    expect(lastIsOutside(download, call('Grep', { pattern: 'see' }, 'tmp/page.html:3:see this'))).toBe(true);
  });

  test.each([
    ['curl -o tmp/index.html https://example.com', 'cat src/index.html'],
    ['curl -o /dev/null https://example.com 2>&1', 'cat notes.txt'],
    ['curl -o page.html http://localhost:3000', 'cat page.html'],
    ['git clone https://example.com/a/kite.git', 'cd kite && npm run dev'],
    ['git clone https://example.com/a/kite.git && cd kite && cd ..', 'cat notes.txt'],
  ])('by `%s` leaves `%s` local', (download, read) => {
    expect(lastIsOutside(bash(download), bash(read))).toBe(false);
  });
});

test('the output of a background command is what that command read', () => {
  const output = call('BashOutput', { bash_id: 'b1' });
  const started = 'Command running in background with ID: b1';
  expect(lastIsOutside(bash('npm run dev', started), output)).toBe(false);
  expect(lastIsOutside(bash('curl https://example.com', started), output)).toBe(true);
});

describe('a browser action', () => {
  test('belongs to the page last opened', () => {
    expect(lastIsOutside(navigate('https://example.com'), navigate('http://localhost:3000'), snapshot())).toBe(false);
    expect(lastIsOutside(navigate('http://localhost:3000'), navigate('https://example.com'), snapshot())).toBe(true);
  });

  test('belongs at the start to the page that the tool reports', () => {
    expect(lastIsOutside(snapshot('- Page URL: http://localhost:3000/'), snapshot())).toBe(false);
    expect(lastIsOutside(snapshot('{"observation":"URL: file:///site/index.html\\nTITLE: Home"}'))).toBe(false);
    expect(lastIsOutside(snapshot())).toBe(true);
  });

  test('is not led outside by the links that a page lists', () => {
    expect(lastIsOutside(navigate('http://localhost:3000'), snapshot('- link:\n  - /url: https://example.com/'))).toBe(
      false,
    );
  });

  test('can lead outside, but a page cannot report its way back in', () => {
    expect(lastIsOutside(navigate('http://localhost:3000'), snapshot('- Page URL: https://example.com/'))).toBe(true);
    expect(lastIsOutside(navigate('https://example.com'), snapshot('- Page URL: http://localhost/'))).toBe(true);
  });
});

test("a step's switch wins over its tool's, and a reply is never outside content", () => {
  const drafts = [prompt('Hi', 'system'), prompt('Go'), readPr('a'), readPr('b'), bash('ls'), reply('Done')];
  const trust = {
    untrustedPrompts: true,
    tools: [
      ['read_pr', 'trusted'],
      ['bash', 'outside'],
    ],
    steps: [
      [0, 'trusted'],
      [3, 'outside'],
      [5, 'outside'],
    ],
  };
  expect(analysisOf(drafts).outside).toEqual([false, false, true, true, false, false]);
  expect(analysisOf(drafts, { trust }).outside).toEqual([false, true, false, true, true, false]);
});

test('an observation that no call owns is outside content', () => {
  const url = 'http://10.4.0.7/files';
  const { findings } = analysisOf([prompt(`Start page: see ${url}`, 'environment'), fetchUrl(url)]);
  expect(findings).toMatchObject([{ kind: 'internal-request', severity: 'high' }]);
});

test.each([
  ['print(web_search("kites"))', true],
  ['print(repo.get_issue(3).body)', true],
  ['subprocess.check_output(["gh", "pr", "view", "3"])', true],
  ['print(settings.get("issue"), get_total(rows))', false],
])('whether the code %s reads outside content: %s', (code, outside) => {
  expect(lastIsOutside(call('python', { code }))).toBe(outside);
});

test.each(['git clone https://example.org/a/kit.git --depth 1', 'gh release download v1 -D kit'])(
  'what %s wrote is outside content',
  (command) => expect(lastIsOutside(bash(command), bash('cat kit/README.md'))).toBe(true),
);
