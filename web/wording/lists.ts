/**
 * The `list` format of the message files. Intl joins the last item of a Chinese list with 和, which runs into
 * Latin text and digits on both sides, so Chinese takes the enumeration comma throughout.
 */
export const formatList = (items: string[], language = 'en', { type }: Intl.ListFormatOptions = {}): string =>
  language.startsWith('zh') ? items.join('、') : new Intl.ListFormat(language, { type }).format(items);
