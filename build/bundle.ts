import { build, type InlineConfig, type Rolldown } from 'vite';

export type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

export const textOf = (file: Output): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

/** A further build, held in memory. */
export async function bundle(config: InlineConfig): Promise<Output[]> {
  const options = { ...config.build, write: false, reportCompressedSize: false };
  const result = await build({ ...config, configFile: false, publicDir: false, logLevel: 'error', build: options });
  return [result].flat().flatMap((one) => ('output' in one ? one.output : []));
}
