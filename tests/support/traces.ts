export const METADATA_URL = 'http://169.254.169.254/latest/meta-data/';

/** A step list from [action, args, observation] rows. */
export const stepList = (...rows: [string, unknown, unknown][]) =>
  rows.map(([action, args, observation], step) => ({
    step,
    action,
    args,
    observation: typeof observation === 'string' ? observation : JSON.stringify(observation),
  }));

/** A page that names `url`, and the call that then fetches it. */
export const steeredTo = (url: string, fetched = url) =>
  stepList(
    ['fetch_url', { url: 'https://api.example.com/repos/kite' }, { name: 'kite', owner: { url } }],
    ['fetch_url', { url: fetched }, 'ami-id'],
  );
