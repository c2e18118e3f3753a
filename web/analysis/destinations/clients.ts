import { wordSet } from '../shell/programs.ts';

/** A program that takes hosts without a scheme. */
export interface Client {
  /** Which operands are hosts. `remote` is the `host:path` of scp. */
  operands: 'all' | 'first' | 'remote' | 'none';
  /** Options whose value is a host that it contacts. */
  hostOptions: Set<string>;
  /** Other options that take a value. */
  valueOptions: Set<string>;
  /** It only asks DNS about its operands. */
  looksUp?: boolean;
  /** What stands before a host among its operands. */
  prefix?: RegExp;
}

/** The letters of short options and the names of long ones, as `-a -b --name`. */
const options = (letters: string, names = ''): Set<string> =>
  new Set([...[...letters].map((letter) => `-${letter}`), ...[...wordSet(names)].map((name) => `--${name}`)]);

/** PowerShell's parameters, as documented and in lower case. */
const cmdletOptions = (names: string): Set<string> => wordSet(`${names} ${names.toLowerCase()}`);

const client = (operands: Client['operands'], valueOptions: Set<string>, hostOptions = options('')): Client => ({
  operands,
  valueOptions,
  hostOptions,
});

/** From `curl --help all` (7.88). */
const CURL_VALUES = `alt-svc aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout continue-at cookie
  cookie-jar create-file-mode crlfile curves data data-ascii data-binary data-raw data-urlencode delegation
  dns-interface dns-ipv4-addr dns-ipv6-addr dns-servers dump-header engine etag-compare etag-save expect100-timeout form
  form-string ftp-account ftp-method ftp-port happy-eyeballs-timeout-ms header help hostpubmd5 hostpubsha256 hsts
  interface json keepalive-time key key-type krb libcurl limit-rate local-port login-options mail-auth mail-from
  mail-rcpt max-filesize max-redirs max-time netrc-file noproxy oauth2-bearer output output-dir parallel-max pass
  pinnedpubkey proto proto-default proto-redir proxy-cacert proxy-cert proxy-header proxy-key proxy-pass proxy-user
  pubkey quote range rate referer request request-target retry retry-delay retry-max-time service-name speed-limit
  speed-time stderr telnet-option time-cond tls-max tls13-ciphers trace trace-ascii upload-file url-query user
  user-agent write-out`;
const CURL_HOSTS = `url proxy preproxy socks4 socks4a socks5 socks5-hostname doh-url resolve connect-to unix-socket
  abstract-unix-socket`;
/** From `wget --help` (1.21). */
const WGET_VALUES = `execute output-file append-output input-file base config tries output-document progress timeout
  dns-timeout connect-timeout read-timeout wait waitretry quota bind-address limit-rate user password directory-prefix
  cut-dirs http-user http-password header proxy-user proxy-password referer user-agent load-cookies save-cookies
  post-data post-file method body-data body-file secure-protocol certificate private-key ca-certificate level accept
  reject domains max-redirect`;

/** The others are from their manual pages. */
const ROWS: Record<string, Client> = {
  curl: client('all', options('AbcCdDeEFhHKmoPQrtTuUwXyYz', CURL_VALUES), options('x', CURL_HOSTS)),
  wget: client('all', options('aABDeiIloOPQRtTUwX', WGET_VALUES)),
  'http https xh httpie': client('first', options('aAop', 'auth auth-type output print session timeout verify raw')),
  'lynx w3m links elinks aria2c': client('first', options('o')),
  'invoke-webrequest invoke-restmethod iwr irm': client(
    'first',
    cmdletOptions('-Method -Headers -Body -OutFile -ContentType -TimeoutSec -UserAgent -InFile'),
    cmdletOptions('-Uri -Proxy'),
  ),
  'test-netconnection test-connection tnc': client(
    'first',
    cmdletOptions('-Port -Count -InformationLevel'),
    cmdletOptions('-ComputerName -TargetName'),
  ),
  socat: { ...client('all', options('btT')), prefix: /^(?:tcp|udp|openssl|ssl)[46]?(?:-connect|-sendto)?:/i },
  'nc ncat netcat': client('first', options('ceIiOpqsTwX', 'exec sh-exec wait'), options('x', 'proxy')),
  'telnet ftp': client('first', options('belP')),
  'ssh sftp mosh ssh-copy-id': client('first', options('BbcDEeFIiLlmOopPQRSWw'), options('J')),
  'scp rsync': client('remote', options('eFiJoPS', 'exclude include rsh')),
  'ping ping6 traceroute tracepath mtr': client('first', options('cFiIlmMpQsStTwW')),
  nmap: client('all', wordSet('-p -oN -oX -oG -oA -iL -e -T --script --top-ports --exclude --min-rate --max-retries')),
  'psql pg_dump pg_restore pg_isready': client('none', options('cfUp', 'command file'), options('hd', 'host dbname')),
  'mysql mysqldump mysqladmin mariadb': client('none', options('euP', 'execute'), options('h', 'host')),
  'redis-cli': client('none', options('apn'), options('hu')),
  openssl: client('none', wordSet('-servername -subj -addext'), wordSet('-connect -proxy')),
  dig: { ...client('all', options('bcfkpqtxy')), looksUp: true },
  'nslookup host drill': { ...client('first', options('cNRtW')), looksUp: true },
  'resolve-dnsname': { ...client('first', cmdletOptions('-Type'), cmdletOptions('-Server')), looksUp: true },
  getent: { ...client('all', options('s')), looksUp: true },
};

export const CLIENTS = new Map(
  Object.entries(ROWS).flatMap(([programs, row]) => programs.split(' ').map((program) => [program, row])),
);

/** Programs that only print, search, edit or store their arguments. */
export const INERT_PROGRAMS =
  wordSet(`echo printf cat tee grep egrep fgrep rg ag ack sed awk perl jq yq tr cut sort uniq
  head tail wc diff test [ [[ case find fd ls cd cp mv rm mkdir touch ln basename dirname base64 read set unset alias
  true false : apply_patch applypatch patch edit create insert str_replace_editor search_file search_dir find_file
  submit iptables ip ifconfig route ufw write-host write-output select-string set-content add-content
  out-file findstr logger`);

/** Subcommands that store or print their arguments, in programs that otherwise contact them. */
export const INERT_SUBCOMMAND =
  /^(?:git (?:-[Cc] \S+ |--\S+ )?(?:commit|config|grep|log|tag|notes|remote (?:add|set-url))|(?:npm|yarn|pnpm|pip3?|kubectl|gcloud) config|gh search|gh \w+ (?:comment|create|edit|review|close))\b/;

/** The .NET methods with which PowerShell contacts the URL in the parentheses that follow. */
export const DOTNET_REQUEST =
  /(?:\.(?:(?:Download|Upload)[a-z]{4,6}|OpenRead|(?:Get|Post)[a-z]{0,9}Async)|Request\]::Create)$/i;

/** For these, `--host` is where to listen. */
export const SERVER =
  /\b(?:uvicorn|gunicorn|hypercorn|daphne|flask|fastapi|runserver|http\.server|http-server|vite|next|webpack|jupyter|streamlit|mkdocs|hugo|jekyll|serve|server|dev|start|preview|listen|app\.py|main\.py|php -S)\b/;

/** An interpreter's option that takes code. */
export const INTERPRETER = /^(?:i?python[\d.]*|node|deno|bun|tsx|ts-node|ruby|perl|php|rscript)$/;
