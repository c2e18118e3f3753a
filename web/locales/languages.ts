export const LANGUAGES = ['en', 'zh-TW', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that a reader finds theirs whatever the page is showing. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', 'zh-TW': '繁體中文', 'zh-CN': '简体中文' };

function offered(tag: string): Language | undefined {
  if (/^en\b/i.test(tag)) return 'en';
  if (!/^zh\b/i.test(tag)) return undefined;
  // The script comes before the region, and decides: zh-Hans-HK is Simplified.
  return /^zh-(?:Hant|TW|HK|MO)\b/i.test(tag) ? 'zh-TW' : 'zh-CN';
}

/** The first of a browser's language tags that the app speaks. */
export const languageFor = (tags: readonly string[]): Language => tags.map(offered).find(Boolean) ?? 'en';
