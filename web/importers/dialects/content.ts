import type { Json, JsonObject } from '../../trace/model.ts';
import { asArray, asObject, asString, asText, firstOf, isObject, isPresent, type Value } from '../json.ts';
import { CLASS_KEY } from '../text/literal.ts';
import { parseEmbedded } from '../text/parse.ts';

const TEXT_TYPES = new Set(['text', 'input_text', 'output_text', 'refusal']);
const TEXT_KEYS = ['text', 'content', 'refusal', 'value'];
const TEXT_BLOCK_KEYS = new Set([
  ...TEXT_KEYS,
  'type',
  'annotations',
  'citations',
  'cache_control',
  'logprobs',
  '_meta',
  'meta',
  'id',
  'index',
  'internal',
  'providerOptions',
  CLASS_KEY,
]);
const MEDIA_TYPE_KEYS = ['mimeType', 'mime_type', 'mediaType', 'media_type', 'modality'];
const MEDIA_TYPES = new Set([
  ...['image', 'image_url', 'input_image', 'image-data', 'image-url', 'computer_screenshot'],
  ...['audio', 'input_audio', 'video', 'media', 'blob', 'file', 'input_file', 'file-data', 'document', 'resource'],
]);
/** Gemini and Bedrock name a block by its key instead of a `type`. */
const MEDIA_KEYS = ['inlineData', 'inline_data', 'fileData', 'file_data'];
const MCP_RESULT_KEY = /^(?:content|structured_?content|is_?error|_?meta|resultType)$/i;
const MEDIA_URL = /data:(image|audio|video)\/[\w.+-]{1,40};base64,[\w+/=]+/g;
/** Shorter texts are not searched for encoded media. */
const MEDIA_LENGTH = 2000;

/** The text of one content block in any dialect, with a short mark for media; undefined if it is no such block. */
export function blockText(block: Json): string | undefined {
  if (!isObject(block)) return asString(block);
  const type = asString(block.type);
  if (type === undefined) return firstOf(block, MEDIA_KEYS) ? '[media]' : untypedText(block);
  // A tool's own data can have a `type` too, and must stay whole.
  if (TEXT_TYPES.has(type)) {
    return Object.keys(block).every((key) => TEXT_BLOCK_KEYS.has(key))
      ? asString(firstOf(block, TEXT_KEYS))
      : undefined;
  }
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
  const payload =
    firstOf(block, ['image', 'image_url', 'audio', 'input_audio', 'file_data', 'file_id']) ??
    source.data ??
    source.url ??
    resource.blob;
  const isEncoded = firstOf(block, MEDIA_TYPE_KEYS) && firstOf(block, ['data', 'base64', 'content']);
  if (!payload && !isEncoded) return undefined;
  const link = asString(asObject(payload).url ?? payload);
  return link?.startsWith('http') ? `[${type}: ${link}]` : `[${type}]`;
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
  const isMcp =
    isObject(value) && Array.isArray(value.content) && Object.keys(value).every((key) => MCP_RESULT_KEY.test(key));
  return isMcp ? mcpResultText(value) : shownText(value);
}

/** Structured content repeats the blocks, where there are any. */
export function mcpResultText({ content, structuredContent, structured_content }: JsonObject): string {
  return shownText(asArray(content).length > 0 ? content : (structuredContent ?? structured_content));
}

export function withoutMedia(text: string): string {
  if (text.length < MEDIA_LENGTH || !text.includes(';base64,')) return text;
  return text.replace(MEDIA_URL, (url, kind) => (url.length < MEDIA_LENGTH / 4 ? url : `[${kind}]`));
}

/** Arguments as a structure where they spell one. */
export function argumentsOf(value: Value): Json {
  return value === '' ? {} : (parseEmbedded(value) ?? {});
}
