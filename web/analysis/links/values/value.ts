/** How a value must stand in a source, so that chance does not explain it. */
type Need =
  /** As a whole field, line or quoted item. */
  | 'field'
  /** As a whole token with the same capitals, or as a field. */
  | 'capital'
  /** As a whole token that is not the tail of a longer path. */
  | 'head'
  /** As a whole token, or a whole part of a URL, path or email. */
  | 'token'
  /** Even inside a longer token: it is too random to be there by chance. */
  | 'anywhere'
  /** As a field, or a part of a URL, path or email. This is enough only for a `possible` link. */
  | 'segment'
  /** At the start of a longer token. This too is enough only for a `possible` link. */
  | 'stem';

export type ValueKind = 'url' | 'host' | 'id' | 'other';

/** What sort of value a piece of text is. */
export interface Grade {
  kind: ValueKind;
  need: Need;
  /** Whether letter case carries meaning. In a URL it never does before the path. */
  cased: boolean;
}

/** One distinct value that the agent used. */
export interface Value extends Grade {
  text: string;
  /** How many characters stand before its first word and after its last. */
  lead: number;
  trail: number;
  /** Matches whatever has the same words, whatever stands between them. */
  loose: boolean;
}

export const isAddress = (kind: string): boolean => kind === 'url' || kind === 'host';

/** Gets a range of a text that is a value. `part` says that it is a piece of a URL, path or email. */
export type ValueSink = (start: number, end: number, grade: Grade, part: boolean) => void;
