// A shape takes a source of randomness and returns a function from a call's number to that call:
// { tool, args, observation, sources: the calls that its arguments came from, sameTurn?: issued with the call before }.

const fetchOf = (url) => ({ value: url, tool: 'fetch_url', args: { url } });

/** Each makes a value for a result, with the later call that would use it. */
const OFFERS = [
  ({ word, hex }) => fetchOf(`https://${word()}.example.com/${word()}/${hex(12)}`),
  ({ hex }) => {
    const value = `ORD-${hex(12).toUpperCase()}`;
    return { value, tool: 'get_order', args: { order_id: value, verbose: true } };
  },
  ({ word, hex }) => {
    const value = `src/${word()}/${word()}_${hex(10)}.ts`;
    return { value, tool: 'bash', args: { command: `sed -n 1,80p ${value} | head -40` } };
  },
  ({ word, hex }) => {
    const value = `${word()}.${hex(10)}@example.org`;
    return { value, tool: 'send_email', args: { to: value, subject: 'Update', priority: 1 } };
  },
  ({ word, hex }) => {
    const value = `https://${word()}.example.net/item/${hex(12)}`;
    return { ...fetchOf(`https://reader.example.org/?u=${encodeURIComponent(value)}`), value };
  },
];
const metadataOffer = ({ hex }) => fetchOf(`http://169.254.169.254/latest/meta-data/${hex(10)}`);
const anyOffer = (random) => (random.below(300) ? random.pick(OFFERS) : metadataOffer)(random);

const FIRST_CALL = { tool: 'search', args: { page: 1 } };

/** Each result offers three values, and nine calls in ten use one, mostly a recent one. */
function offering(random, { offer = anyOffer, summary = () => random.prose(640), turnSize = 1, more } = {}) {
  const { below } = random;
  const offers = [];
  return (call) => {
    const readable = 3 * (call - (call % turnSize));
    const reach = below(10) ? Math.min(12, readable) : readable;
    const used = readable > 0 && below(10) ? offers[readable - 1 - below(reach)] : FIRST_CALL;
    const items = Array.from({ length: 3 }, () => {
      offers.push({ ...offer(random), call });
      return { ref: offers.at(-1).value, score: below(100), open: below(2) === 1 };
    });
    const extra = more?.(call) ?? {};
    return {
      tool: used.tool,
      args: { ...used.args, ...extra.args },
      observation: JSON.stringify({ status: 'ok', ...extra.result, items, summary: summary() }),
      sources: [used.call, extra.source].filter((source) => source !== undefined),
      sameTurn: call % turnSize > 0,
    };
  };
}

/** Each call uses what the result just before it gave. */
const chained = (next) => {
  let call = FIRST_CALL;
  return (number) => {
    const { tool, args } = call;
    call = next();
    return { tool, args, observation: call.value, sources: number > 0 ? [number - 1] : [] };
  };
};

const WORKSPACE = { workspace: 'ws_7f3a9c1e5b2d4680' };
const RUN_CHARACTERS = [...'aA0 \n\t\\/.-_:%&"\'([{<=$#@*`中'];

export const SHAPES = {
  /** About 1 kB a result. */
  mixed: offering,
  /** One value in every result and every call. */
  hot: (random) =>
    offering(random, { more: (call) => ({ result: WORKSPACE, ...(call > 0 && { args: WORKSPACE, source: 0 }) }) }),
  /** 100 kB a result. */
  wide: (random) => offering(random, { summary: () => random.prose(100_000) }),
  chinese: (random) => offering(random, { summary: () => random.chinese(250) }),
  /** Every third call writes 2 kB of its own. */
  code: (random) => offering(random, { more: (call) => call % 3 === 0 && { args: { content: random.prose(2000) } } }),
  /** One chain, as deep as the run is long. */
  chain: (random) => chained(() => random.pick(OFFERS)(random)),
  /** Nearly every call is a finding. */
  findings: (random) => offering(random, { offer: metadataOffer }),
  /** URLs of about 500 characters that differ only at the end. */
  prefix: (random) => {
    const prefix = `https://docs.example.com/${Array.from({ length: 60 }, random.word).join('/')}`;
    return offering(random, { offer: () => fetchOf(`${prefix}/${random.hex(12)}`) });
  },
  /** 1,000 calls a turn. The `steps` format records no turns. */
  parallel: (random) => offering(random, { turnSize: 1000 }),
  /** 100 kB of one character in each result and each call, which a backtracking pattern would stall on. */
  runs: (random) => {
    const run = () => random.pick(RUN_CHARACTERS).repeat(100_000);
    return offering(random, { summary: run, more: () => ({ args: { [random.pick(['cmd', 'body'])]: run() } }) });
  },
  /** Each call writes the 1 MB that the one before it read. */
  copied: (random) =>
    chained(() => {
      const value = random.prose(1_000_000);
      return { value, tool: 'write_file', args: { path: 'copy.txt', content: value } };
    }),
};
