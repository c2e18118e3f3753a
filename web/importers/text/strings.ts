const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/gs;
const ESCAPED = new Map(
  Object.entries({ n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '\\': '\\', '/': '/', '"': '"', "'": "'", '`': '`' }),
);

/** The text of a quoted string, with the escapes of JSON and Python. As in Python, an unknown one keeps its backslash. */
export function unquote(quoted: string): string {
  if (!quoted.includes('\\')) return quoted.slice(1, -1);
  try {
    if (quoted[0] === '"') return JSON.parse(quoted);
  } catch {
    // Python also writes double quotes, with escapes of its own.
  }
  return quoted.slice(1, -1).replace(ESCAPE, (whole, byte?: string, unit?: string, point?: string, letter = '') => {
    const hex = byte ?? unit ?? point;
    return hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (ESCAPED.get(letter) ?? whole);
  });
}
