import { asNumber, type Value } from './json.ts';

const MILLISECOND_UTC = '2026-01-05T00:00:00.000Z';
const NUMERIC = /^\d+(\.\d+)?$/;
const ZONELESS = /^\d{4}-\d\d-\d\d[T ][\d:.]+$/;
const DURATION = /^P(?:(\d{1,9})D)?T(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:([\d.]{1,20})S)?$/;

/** Milliseconds since 1970, from ISO text (UTC if it names no zone) or a count in any unit from seconds to nanoseconds. */
export function timeOf(value: Value): number | undefined {
  if (typeof value === 'number') return fromCount(value);
  // OpenTelemetry's JavaScript SDK keeps seconds and nanoseconds.
  if (Array.isArray(value)) return fromCount((asNumber(value[0]) ?? 0) + (asNumber(value[1]) ?? 0) / 1e9);
  if (typeof value !== 'string' || value.length > 40) return undefined;
  if (value.length === MILLISECOND_UTC.length && value.endsWith('Z')) return Date.parse(value) || undefined;
  if (NUMERIC.test(value)) return fromCount(Number(value));
  const time = Date.parse(ZONELESS.test(value) ? `${value.replace(' ', 'T')}Z` : value);
  // Date drops microseconds, and quick spans differ by no more.
  return Number.isNaN(time) ? undefined : time + Number(`0.${/\.\d{3}(\d+)/.exec(value)?.[1] ?? 0}`);
}

/** The size tells the unit, for any date from 1973 to 5138. */
function fromCount(count: number): number | undefined {
  if (count <= 0 || count >= 1e20) return undefined;
  if (count < 1e11) return count * 1000;
  if (count < 1e14) return count;
  return count / (count < 1e17 ? 1e3 : 1e6);
}

/** Milliseconds in an ISO 8601 duration, such as `PT1M2.5S`. */
export function durationOf(value: Value): number | undefined {
  const match = typeof value === 'string' ? DURATION.exec(value) : null;
  if (!match) return undefined;
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = match.slice(1).map((count) => Number(count) || 0);
  return (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
}
