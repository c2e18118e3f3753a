/** What stands before a packed view in a link. */
export const LINK_MARK = '#view=';

/** The app as one file, beside `index.html`. */
export const SINGLE_FILE = 'throughline.html';
export const EMBEDDED_ID = 'throughline-view';
/** Marks the elements that make up the single file, so that it can write itself out again. */
export const PART_MARK = 'data-part';

export const PAGE_START = '<!doctype html>\n<html lang="en" data-throughline>\n<head>\n';
const PAGE_END = `
<title>Throughline</title>
</head>
<body>
<div id="root"></div>
<noscript>Throughline needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
</body>
</html>
`;
const EMBEDDED_START = `<script type="text/plain" id="${EMBEDDED_ID}">`;

/** The single file, from the elements of its head. */
export const pageOf = (parts: string[]): string => PAGE_START + parts.join('\n') + PAGE_END;

/** A packed view is letters, digits and three marks, so nothing in it can end its element. */
export function embed(page: string, packed: string): string {
  const end = page.lastIndexOf('</body>');
  return `${page.slice(0, end)}${EMBEDDED_START}${packed}</script>\n${page.slice(end)}`;
}

/** The packed view in a page and all that follows it. Nothing if the page is the app alone. */
export function embeddedIn(page: string): string | undefined {
  const start = page.lastIndexOf(EMBEDDED_START);
  if (start > page.lastIndexOf('</head>')) return page.slice(start + EMBEDDED_START.length);
  return page.trimEnd().endsWith('</html>') ? undefined : '';
}
