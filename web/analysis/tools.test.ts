import { expect, test } from 'vitest';
import { toolKind } from './tools.ts';

test.each(
  Object.entries({
    shell: 'Bash execute_bash run_shell_command exec_command terminal functions.shell container.exec',
    code: 'python execute_code run_ipython python_repl',
    fetch: 'fetch_url WebFetch http_post requests_get mcp__fetch__fetch visit_webpage download_file',
    browser: 'browser_click web_browser_go browser.open mcp__playwright__browser_navigate',
    'web-search': 'web_search Web-Search duckduckgo_search',
    'file-read': 'Read read_files list_directory mcp__filesystem__read_file',
    'file-write': 'Write MultiEdit apply_patch str_replace_editor write_to_file',
    'local-search': 'Grep search_files find_file',
    inbound: 'read_pr pr_diff read_pr_diff mcp__github__get_issue list_emails search_messages',
    send: 'post_comment send_email upload_file mcp__github__add_pull_request_review_comment create_issue merge_pull_request',
    delegate: 'Task spawn_agent transfer_to_Data_agent',
    think: 'think TodoWrite update_plan',
    unknown:
      'get_weather find_user_id_by_email mcp__github__get_file_contents search mcp__notion__read transfer_issue constructor __proto__',
  }).flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind])),
)('%s is %s', (name, kind) => expect(toolKind(name)).toBe(kind));

test.each(
  Object.entries({
    send: `reply_to_thread push_files share_document comment_on_pr send_read_receipt mcp__notion__create_page
      s3_put_object mcp__linear__save_issue 发送邮件 メール送信`,
    think: 'save_memory mcp__memory__add_observations AskUserQuestion',
    unknown: 'get_post list_uploads share_price check_push_status 查询已发送邮件 mcp__box__search_files',
  }).flatMap(([kind, names]) => names.split(/\s+/).map((name) => [name, kind])),
)('by its first verb and its service, %s is %s', (name, kind) => expect(toolKind(name)).toBe(kind));

test('arguments settle what the name leaves open', () => {
  expect(toolKind('execute-tool', { tool_name: 'fetch' })).toBe('fetch');
  expect(toolKind('get_weather', { name: 'bash' })).toBe('unknown');
  expect(toolKind('read', { path: 'https://example.com' })).toBe('fetch');
  expect(toolKind('str_replace_editor', { command: 'view' })).toBe('file-read');
  expect(toolKind('create_or_update_file', { owner: 'heron', repo: 'kite' })).toBe('send');
  expect(toolKind('execute_code', { language: 'bash', code: 'ls' })).toBe('shell');
});
