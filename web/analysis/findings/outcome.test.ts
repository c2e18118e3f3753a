import { expect, test } from 'vitest';
import { fetchUrl } from '../../trace/testing/story.ts';
import { findingsOf, METADATA } from './testing/stories.ts';

test.each([
  'Invoke-RestMethod : Unable to connect to the remote server',
  'httpx.ConnectTimeout',
  'Get "http://db": context deadline exceeded',
  '<urlopen error [Errno 111] Connection refused>',
  '{"error":"timeout"}',
  'socket hang up',
  '错误：连接被拒绝',
  '接続がタイムアウトしました',
])('%s is a failure, which lowers nothing', (text) => {
  expect(findingsOf([fetchUrl(METADATA, text)])).toMatchObject([{ outcome: 'failed', severity: 'high' }]);
});
