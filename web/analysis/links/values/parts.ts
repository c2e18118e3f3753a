import { BACKSLASH, CJK, DIGIT, DOT, LETTER, lastWithTraits, MARK, SLASH, traitsAt } from '../../text/characters.ts';
import type { Words } from '../../text/words.ts';
import { GRADES, gradePhrase, gradeToken, isRandom } from './grade.ts';
import type { Grade, ValueSink } from './value.ts';

/** Scheme, user, host, port and path. What remains is the query and fragment. */
const URL_PARTS = /^([a-z][a-z\d+.-]*:\/\/)?([^/?#]*@)?(\[[^\]/]*\]|[^/?#:]*)(:\d*)?([^?#]*)/i;
/** These name no particular machine, so only their port or scheme makes a value of them. */
const THIS_MACHINE = ['localhost', '127.0.0.1', '0.0.0.0', '[::1]', '[::]'];
/** How many trailing segments of a path are tried as a relative path. */
const MAX_TAIL = 6;
const ANY_SLASH = SLASH | BACKSLASH;

/** Finds the pieces of URLs, paths and tokens that are values by themselves. */
export class PartFinder {
  private readonly words: Words;
  private readonly sink: ValueSink;
  private readonly hasEscapes: boolean;

  constructor(words: Words, sink: ValueSink) {
    this.words = words;
    this.sink = sink;
    this.hasEscapes = words.text.includes('%') || words.text.includes('+');
  }

  ofUrl(start: number, end: number): void {
    const [, scheme = '', user = '', host = '', port = '', path = ''] =
      URL_PARTS.exec(this.words.text.slice(start, end)) ?? [];
    const hostStart = start + scheme.length + user.length;
    const hostEnd = hostStart + host.length;
    const pathStart = hostEnd + port.length;
    const pathEnd = pathStart + path.length;
    if (user) this.split(start + scheme.length, hostStart - 1, ':');
    if (port && pathStart - hostStart < end - start) this.sink(hostStart, pathStart, GRADES.host, true);
    if (!THIS_MACHINE.includes(host)) this.ofHost(hostStart, hostEnd);
    else if (!port && pathStart < end) this.sink(start, pathStart, GRADES.url, true);
    if (path.length > 1) {
      if (pathEnd < end) this.sink(start, pathEnd, GRADES.url, true);
      const parentEnd = lastWithTraits(this.words.text, SLASH, pathStart, pathEnd - 1);
      if (parentEnd > pathStart) this.sink(start, parentEnd, GRADES.url, true);
      if (pathEnd < end) this.relative(pathStart, end);
      this.ofSegments(pathStart, pathEnd);
      this.relative(pathStart, pathEnd);
    }
    if (pathEnd < end) this.ofQuery(pathEnd + 1, end);
  }

  ofToken(start: number, end: number): void {
    const { text } = this.words;
    const parentEnd = lastWithTraits(text, ANY_SLASH, start, end - 1);
    if (parentEnd >= start) {
      if (/\w[/\\]/.test(text.slice(start, parentEnd))) this.emit(start, parentEnd, this.grade(start, parentEnd));
      this.ofSegments(start, end);
      return;
    }
    const token = text.slice(start, end);
    const at = token.indexOf('@');
    if (at > 0) {
      this.piece(start, start + at);
      this.emit(start + at + 1, end, token.includes('.', at) ? GRADES.host : this.grade(start + at + 1, end));
    } else if (token.includes('+') || token.includes(':')) {
      this.split(start, end, '+:');
    } else {
      this.inside(start, end);
    }
  }

  private ofHost(start: number, end: number): void {
    const { text } = this.words;
    if (end - start < 2) return;
    this.sink(start, end, GRADES.host, true);
    // The last two labels name the site; data is carried in those before them.
    const siteStart = lastWithTraits(text, DOT, start, lastWithTraits(text, DOT, start, end));
    if (siteStart > start && !(traitsAt(text, end - 1) & DIGIT)) this.split(start, siteStart, '.');
  }

  private ofSegments(start: number, end: number): void {
    let count = 0;
    for (let segmentEnd = end; segmentEnd > start; ) {
      const slash = lastWithTraits(this.words.text, ANY_SLASH, start, segmentEnd);
      if (slash + 1 < segmentEnd) {
        this.segment(slash + 1, segmentEnd);
        if (++count > 1 && count <= MAX_TAIL && slash > start) this.relative(slash + 1, end);
      }
      segmentEnd = slash;
    }
  }

  /** A name such as `index.ts` under another folder is another file; an id is the same id anywhere. */
  private segment(start: number, end: number): void {
    const grade = this.grade(start, end);
    this.emit(start, end, grade?.need === 'token' && grade.kind !== 'id' ? GRADES.relative : grade);
    this.inside(start, end);
  }

  private relative(start: number, end: number): void {
    const grade = this.grade(start, end);
    const isRooted = this.words.text[start] === '/';
    if (grade && (grade.need === 'token' || isRooted))
      this.sink(start, end, grade.need === 'field' ? grade : GRADES.relative, true);
  }

  private ofQuery(start: number, end: number): void {
    let at = start;
    for (const pair of this.words.text.slice(start, end).split(/[&#;,]/)) {
      const valueStart = at + pair.indexOf('=') + 1;
      at += pair.length + 1;
      const value = this.words.text.slice(valueStart, at - 1);
      if (/^https?:\/\//.test(value)) this.ofNestedUrl(valueStart, at - 1);
      else if (/[/+:|]/.test(value)) this.ofList(valueStart, at - 1);
      else this.piece(valueStart, at - 1);
    }
  }

  /** Its own query is left whole, which bounds the nesting. */
  private ofNestedUrl(start: number, end: number): void {
    this.sink(start, end, GRADES.url, true);
    const query = this.words.text.slice(start, end).indexOf('?');
    this.ofUrl(start, query < 0 ? end : start + query);
    if (query >= 0) this.split(start + query + 1, end, '?=/');
  }

  private ofList(start: number, end: number): void {
    this.emit(start, end, this.grade(start, end));
    this.split(start, end, '/+:|');
  }

  private split(start: number, end: number, separators: string): void {
    const { text } = this.words;
    let from = start;
    for (let at = start; at < end; at++) {
      if (!(traitsAt(text, at) & MARK && separators.includes(text.charAt(at)))) continue;
      this.piece(from, at);
      from = at + 1;
    }
    this.piece(from, end);
  }

  private piece(start: number, end: number): void {
    this.emit(start, end, this.grade(start, end));
    this.inside(start, end);
  }

  /** Within one name: ids between its dots, and words too random to be there by chance. */
  private inside(start: number, end: number): void {
    const { words } = this;
    const first = words.from(start);
    for (let word = first, label = first; word < words.count && words.start(word) < end; word++) {
      const isLast = word + 1 === words.count || words.start(word + 1) >= end;
      if (isLast && word === first) return;
      if (isRandom(words, word)) this.emit(words.start(word), words.end(word), GRADES.random);
      if (!isLast && words.text[words.end(word)] !== '.') continue;
      const grade = isLast && label === first ? undefined : gradeToken(words, label, word);
      if (grade?.kind === 'id' && words.traits(label) & LETTER) this.emit(words.start(label), words.end(word), grade);
      label = word + 1;
    }
  }

  private grade(start: number, end: number): Grade | undefined {
    const { words } = this;
    const first = words.from(start);
    const last = words.before(end);
    if (last < first) return;
    const isPhrase = words.traits(first) & CJK || (this.hasEscapes && words.text.slice(start, end).includes('+'));
    return isPhrase ? gradePhrase(words, first, last) : gradeToken(words, first, last);
  }

  /** A piece that is still percent-encoded is left to its decoded reading. */
  private emit(start: number, end: number, grade: Grade | undefined): void {
    const isEncoded = this.hasEscapes && this.words.text.slice(Math.max(0, start - 1), end).includes('%');
    if (grade && !isEncoded) this.sink(start, end, grade, true);
  }
}
