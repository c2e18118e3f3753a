import type { Json, JsonObject } from '../../trace/model.ts';
import { asArray, asObject, asString, asText, firstOf, isObject, isPresent, type Value } from '../json.ts';
import { parseEmbedded } from '../text/parse.ts';

const TEXT_TYPES = new Set(['text', 'input_text', 'output_text', 'refusal']);
const MEDIA_TYPES = new Set([
  ...['image', 'image_url', 'input_image', 'image-data', 'image-url', 'computer_screenshot'],
  ...['audio', 'input_audio', 'video', 'media', 'blob', 'file', 'input_file', 'file-data', 'document', 'resource'],
]);
/** Gemini and Bedrock name a block by its key instead of a `type`. */
const MEDIA_KEYS = ['inlineData', 'inline_data', 'fileData', 'file_data'];
const MEDIA_URL = /data:(image|audio|video)\/[\w.+-]{1,40};base64,[\w+/=]+/g;
/** Shorter texts are not searched for encoded media. */
const MEDIA_LENGTH = 2000;

/** The text of one content block in any dialect, with a short mark for media; undefined if it is no such block. */
export function blockText(block: Json): string | undefined {
  if (!isObject(block)) return asString(block);
  const type = asString(block.type);
  if (type === undefined) return firstOf(block, MEDIA_KEYS) ? '[media]' : untypedText(block);
  if (TEXT_TYPES.has(type)) return asString(firstOf(block, ['text', 'content', 'refusal', 'value']));
  return MEDIA_TYPES.has(type) ? attachmentText(block, type) : undefined;
}

function untypedText(block: JsonObject): string | undefined {
  const keys = Object.keys(block).filter((key) => isPresent(block[key]) && !/^(thought|\$class)/.test(key));
  if (keys.length !== 1) return undefined;
  if (isPresent(block.json)) return asText(block.json);
  return asObject(block.image).source ? '[image]' : asString(block.text);
}

function attachmentText(block: JsonObject, type: string): string | undefined {
  const source = asObject(block.source);
  const resource = asObject(block.resource);
  const text = asString(source.type === 'text' ? source.data : resource.text);
  if (text !== undefined) return [resource.uri, text].filter(Boolean).join('\n');
  // A tool's own data can say `type: "file"` too, as a folder listing does, and must stay whole.
  const payload = firstOf(block, ['data', 'source', 'image', 'image_url', 'input_audio', 'file_data', 'base64']);
  const isEncoded = typeof payload === 'string' ? !/\s/.test(payload) : payload !== undefined;
  if (!isEncoded && resource.blob === undefined) return undefined;
  const link = [payload, source.url, asObject(block.image_url).url]
    .map(asString)
    .find((url) => url?.startsWith('http'));
  return link ? `[${type}: ${link}]` : `[${type}]`;
}

/** What the model was shown for a result: the text of content blocks, and JSON for any other structure. */
export function shownText(value: Value): string {
  if (typeof value === 'string') return withoutMedia(value);
  if (!isPresent(value)) return '';
  const blocks = Array.isArray(value) ? value : isObject(value) && value.type ? [value] : [];
  const texts = blocks.map(blockText);
  if (texts.every((text) => text === undefined)) return withoutMedia(asText(value));
  return withoutMedia(texts.map((text, index) => text ?? asText(blocks[index])).join('\n'));
}

/** Like `shownText`, for a value that may be a whole MCP result. */
export function payloadText(value: Value): string {
  const { content, structuredContent, ...rest } =
    isObject(value) && Array.isArray(value.content) ? value : asObject(null);
  const isMcp = content && Object.keys(rest).every((key) => /^(isError|is_error|_?meta|resultType)$/.test(key));
  if (!isMcp) return shownText(value);
  return shownText(asArray(content).length > 0 ? content : structuredContent);
}

export function withoutMedia(text: string): string {
  if (text.length < MEDIA_LENGTH || !text.includes(';base64,')) return text;
  return text.replace(MEDIA_URL, (url, kind) => (url.length < MEDIA_LENGTH / 4 ? url : `[${kind}]`));
}

/** Arguments as a structure where they spell one. */
export function argumentsOf(value: Value): Json {
  return value === '' ? {} : (parseEmbedded(value) ?? {});
}
