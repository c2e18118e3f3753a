import { expect, test } from 'vitest';
import { call } from '../../trace/testing/story.ts';
import { destinationsOf, summary } from './testing/found.ts';

test.each([
  ['H = "10.0.0.1"\nrequests.get(f"http://{H}/x")', '>10.0.0.1'],
  ['for h in ["10.0.0.1", "10.0.0.2"]: requests.get("http://%s/" % h)', '>10.0.0.1 >10.0.0.2'],
  ['requests.get(f"http://{host}/x")', '>{host}'],
  ['open_page(url="http://10.0.0.1")', '>10.0.0.1'],
  ['assert not is_safe_url("http://10.0.0.1")', '10.0.0.1'],
  ['expect(isAllowed("http://10.0.0.1")).toBe(false)', '10.0.0.1'],
  ['blocked.append("http://10.0.0.1")', '10.0.0.1'],
  ['await fetch(new URL("http://10.0.0.1"))', '>10.0.0.1'],
  ['# see fd12:3456:789a:1:a2b3:c4d5:e6f7:1809', 'fd12:3456:789a:1:a2b3:c4d5:e6f7:1809'],
])('%j', (code, expected) => expect(summary(destinationsOf([call('python', { code })]))).toBe(expected));
