/* Talks to the game, tries again until it answers, and tells how well that is going. */

/**
 * Each is the key of its words. The last two are for good.
 * @typedef {'' | 'slow' | 'offline' | 'unreachable' | 'refused' | 'stopped' | 'ended'} Trouble
 * @typedef {{status: number, tag?: string, body?: any}} Reply
 */

const HOLD_MS = 10000; // the longest that the game holds a request for the state
const PATIENCE_MS = 3000; // for a reply; it doubles and triples as they fail
const REFUSED_MS = 1000; // a quicker failure is the host's computer saying that nothing listens
const SLOW_MS = 30000; // a game that is silent for longer is out of reach
const RETRY_MS = 700;
const STRANGER_POLL_MS = 3000;

/** @type {Trouble} */
export let trouble = '';

/** The page's fixed texts. */
export const texts = {
  language: 'en',
  /** @type {Record<string, string>} */ words: {},
  /** @type {string[]} */ looks: [],
  /** @type {string[]} */ colors: [],
};

let onTrouble = () => {};

/** Since the last reply. */
let failures = 0;
let refusals = 0;
let firstFailure = 0;

/** Aborting it cuts short the request for the state, or the pause before it. */
let poll = new AbortController();

export const isOver = () => trouble === 'stopped' || trouble === 'ended';

/**
 * @param {number} ms
 * @param {AbortSignal} [signal] Ends it early.
 */
export function pause(ms, signal) {
  return new Promise(resolve => {
    setTimeout(resolve, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', resolve);
  });
}

/**
 * @param {number} status
 * @param {number} tookMs
 * @returns {Trouble}
 */
function judge(status, tookMs) {
  if (status === 404 || status === 410)
    return status === 404 ? 'stopped' : 'ended';
  if (status !== 0 && status !== 429) {
    failures = refusals = 0;
    return '';
  }

  if (failures++ === 0)
    firstFailure = performance.now();
  refusals = status === 0 && tookMs < REFUSED_MS ? refusals + 1 : 0;
  if (!navigator.onLine)
    return 'offline';

  // A quick failure or two is usual when a phone wakes.
  if (refusals > 0)
    return refusals > 3 ? 'refused' : trouble;
  return performance.now() - firstFailure < SLOW_MS ? 'slow' : 'unreachable';
}

/**
 * Never throws: if no whole reply comes in time, the status is 0.
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Reply>}
 */
async function request(path, options, holdMs = 0) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), holdMs + PATIENCE_MS * Math.min(failures + 1, 3));
  const start = performance.now();
  /** @type {Reply} */
  let result = { status: 0 };

  options.signal?.addEventListener('abort', () => limit.abort());
  try {
    const reply = await fetch(path, { ...options, cache: 'no-store', signal: limit.signal });
    const isJson = reply.headers.get('Content-Type')?.includes('json');
    const text = await reply.text();

    // Anything else is from a proxy or a hotel's login page, and not from the game.
    if (reply.status < 500 && (isJson || reply.status !== 200)) {
      result = {
        status: reply.status,
        tag: reply.headers.get('ETag')?.replace(/"/g, ''),
        body: isJson && text ? JSON.parse(text) : undefined,
      };
    }
  } catch {
    // The status says it.
  }
  clearTimeout(timer);

  if (!options.signal?.aborted && !isOver()) {
    const before = trouble;

    trouble = judge(result.status, performance.now() - start);
    if (trouble !== before)
      onTrouble();
  }
  return result;
}

/**
 * Posts it until the game answers. The status is 0 if it is not wanted any more before that.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Reply>}
 */
export async function send(path, body, isWanted = () => true) {
  const headers = { 'Content-Type': 'application/json' };

  while (isWanted() && !isOver()) {
    const reply = await request(path, { method: 'POST', headers, body: JSON.stringify(body) });

    if (reply.status !== 0 && reply.status !== 429)
      return reply;
    await pause(RETRY_MS);
  }
  return { status: 0 };
}

/**
 * Posts it until the state shows that it has arrived. The game counts it only once.
 * @param {string} path
 * @param {object} body
 * @param {() => boolean} isPending
 */
export async function insist(path, body, isPending) {
  while (isPending() && !isOver()) {
    await send(path, body, isPending);
    await pause(RETRY_MS);

    // The request that waits for the state may have been lost.
    if (isPending())
      askAfresh();
  }
}

export function askAfresh() {
  poll.abort();
}

export async function loadTexts() {
  let reply = await request('words', {});

  while (reply.status !== 200) {
    // With no words to say that it has ended, the browser's own error page must do.
    if (isOver())
      location.reload();
    await pause(RETRY_MS);
    reply = await request('words', {});
  }
  Object.assign(texts, reply.body);
}

/**
 * Keeps the state up to date until the invitation ends. With no tag, the reply comes at once.
 * @param {(state: any) => void} receive
 * @param {() => void} tell Called when the trouble has changed.
 */
export async function follow(receive, tell) {
  let seen = '';

  onTrouble = tell;
  while (!isOver()) {
    poll = new AbortController();

    const { signal } = poll;
    const { status, tag = '', body } =
      await request(`state?seen=${seen}`, { signal }, seen ? HOLD_MS : 0);

    if (signal.aborted || (status !== 200 && status !== 304)) {
      seen = '';
      await pause(RETRY_MS * Math.min(failures || 1, 4), signal);
    } else if (body) {
      receive(body);
      seen = body.phase === 'join' ? '' : tag;
      if (!seen)
        await pause(STRANGER_POLL_MS, signal);
    }
  }
}

document.addEventListener('visibilitychange', () => document.hidden || askAfresh());
for (const event of ['online', 'offline', 'pageshow'])
  window.addEventListener(event, askAfresh);
