/* Shows the state that the game sends, and sends back what the guest does; see docs/protocol.md.
 * The rules and the sentences are all the game's. It must run in Safari 14. */

/**
 * @typedef {{label: string, sides: {name: string, wins: number}[]}} Score
 * @typedef {{throw: string, names: string, own?: boolean, won?: boolean}} Hand
 * @typedef {{label: string, caption?: string, list: Hand[]}} Hands
 * @typedef {{match: number, question: string, names: string[], called?: number}} Call
 *
 * @typedef {object} State
 * @property {'join' | 'wait' | 'pick' | 'picked' | 'shake' | 'over' | 'loading' | 'ended'} phase
 *   The last two are the page's own.
 * @property {string} [name]
 * @property {string} [face]
 * @property {string} [tint]
 * @property {number} [side]
 * @property {string} [title]
 * @property {string} [headline]
 * @property {string} [note]
 * @property {number} [turn]
 * @property {string[]} [throws]
 * @property {Score} [score]
 * @property {Hands} [hands]
 * @property {boolean} [won]
 * @property {string} [next]
 * @property {Call} [call]
 */

const TIMEOUT_MS = 15000; // longer than the game holds a request
const STRANGER_POLL_MS = 3000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;
const RESEND_MS = 1500;
const GUARD_MS = 300; // a press so soon after the buttons appear was meant for the round before

/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

const nameBox = /** @type {HTMLInputElement} */ (element('name'));
const throwButtons = [...element('throws').querySelectorAll('button')];
const callButtons = [...element('call').querySelectorAll('button')];

/** @type {Record<string, string>} */
let words = {};

/**
 * What the game said last.
 * @type {State}
 */
let state = { phase: 'loading' };

/** What is on show, which runs ahead of that after a throw. */
let shown = state;

/** What a screen reader was told last. */
let told = state;

/**
 * A throw that the game has yet to confirm.
 * @type {{turn?: number, throw: string} | null}
 */
let pick = null;

/** @type {'idle' | 'sending' | 'accepted'} */
let joining = 'idle';

/** Aborting it cuts short the request for the state, or the pause before it. */
let poll = new AbortController();

/** The letters that would complete the name of the throw that was last pressed. */
let restOfName = '';

/* Showing */

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings become text, never markup.
 */
function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });

  made.append(...children);
  return made;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

/**
 * Text that stays is left alone, so that a screen reader keeps its place.
 * @param {HTMLElement} target
 */
function setText(target, text = '') {
  if (target.textContent !== text)
    target.textContent = text;
}

/** @param {string} id */
function showText(id, text = '') {
  setText(element(id), text);
  element(id).hidden = !text;
}

/** @param {State} view */
function showGuest({ name = '', face, tint = '' }) {
  document.body.style.setProperty('--own', tint);
  element('guest').hidden = !name;
  if (face && face !== shown.face)
    element('face').replaceChildren(Object.assign(new Image(), { src: face, alt: '' }));
  setText(element('guest-name'), name);
}

/** @param {Score} score */
function showScore({ label, sides }) {
  element('score').setAttribute('aria-label', label);
  element('score').replaceChildren(...sides.map(({ name, wins }) =>
    make('div', '', make('bdi', '', name), make('b', '', String(wins)))));
}

/**
 * @param {Hand} hand
 * @param {boolean} isTie
 */
function makeHand(hand, isTie) {
  const picture = Object.assign(new Image(), { src: `${hand.throw}.svg`, alt: '' });
  const card = make('div', '', make('span', 'hand', picture), make('bdi', '', hand.names));

  card.classList.toggle('own', Boolean(hand.own));
  card.classList.toggle('won', Boolean(hand.won));
  card.classList.toggle('lost', !hand.won && !isTie);
  return card;
}

/** @param {Hands} hands */
function showHands({ label, list }) {
  const isTie = !list.some(hand => hand.won);

  element('hands').setAttribute('aria-label', label);
  element('hands').replaceChildren(...list.map(hand => makeHand(hand, isTie)));
}

/**
 * The id of the picture on the stage, if any.
 * @param {State} view
 */
function choosePicture({ phase, hands, score }) {
  if (phase === 'picked')
    return 'tick';
  if (phase === 'shake')
    return 'fists';
  if (hands)
    return 'hands';
  if (score)
    return 'fists';
  return phase === 'pick' ? null : 'parade';
}

/** @param {State} view */
function showScene(view) {
  const picture = choosePicture(view);

  document.body.classList.toggle('match', Boolean(view.score));
  document.body.classList.toggle('group', !view.score);
  document.body.dataset.side = String(view.side ?? '');
  element('score').hidden = !view.score;
  element('stage').hidden = !picture;
  for (const id of ['tick', 'fists', 'hands', 'parade'])
    element(id).hidden = id !== picture;
  showText('caption', picture === 'hands' ? view.hands?.caption : '');

  if (view.score && differ(view.score, shown.score))
    showScore(view.score);
  if (view.hands && differ(view.hands, shown.hands))
    showHands(view.hands);
}

/**
 * Disables buttons that have just appeared, for a moment.
 * @param {HTMLButtonElement[]} buttons
 */
async function guard(buttons) {
  buttons.forEach(button => { button.disabled = true; });
  await pause(GUARD_MS);
  buttons.forEach(button => { button.disabled = false; });
}

/** @param {string[]} throws */
function offer(throws) {
  document.body.classList.toggle('five', throws.length === 5);
  for (const button of throwButtons)
    button.hidden = !throws.includes(button.value);
  guard(throwButtons);
}

/** @param {Call} call */
function showCall({ question, names, called }) {
  setText(element('question'), question);
  callButtons.forEach((button, side) => {
    setText(button, names[side]);
    button.setAttribute('aria-pressed', String(side === called));
  });
}

/** @param {State} view */
function showControls(view) {
  element('join').hidden = view.phase !== 'join';
  element('throws').hidden = view.phase !== 'pick';
  element('call').hidden = !view.call;

  if (view.phase === 'pick' && (shown.phase !== 'pick' || view.turn !== shown.turn))
    offer(view.throws ?? []);
  if (view.call)
    showCall(view.call);
  if (view.call && view.call.match !== shown.call?.match)
    guard(callButtons);
}

/**
 * Tells a screen reader what is new. A note changes as others throw, so alone it is not news.
 * @param {State} view
 */
function announce(view) {
  const before = told;
  const news = [];

  // The same hands are news again after the fists.
  told = view.phase === 'shake' ? { ...told, hands: undefined } : view;
  if (view.phase === 'shake')
    return;

  if (view.hands && (differ(view.hands, before.hands) || differ(view.score, before.score)))
    news.push(view.hands.label, view.hands.caption, view.score?.label);
  if (view.title !== before.title && view.phase !== 'over')
    news.push(view.title);
  if (view.headline !== before.headline || (view.phase === 'pick' && view.turn !== before.turn))
    news.push(view.headline, view.note);
  if (view.next !== before.next)
    news.push(view.next);
  if (view.call?.match !== before.call?.match)
    news.push(view.call?.question);

  if (news.some(Boolean))
    element('news').replaceChildren(...news.flatMap(text => text ? make('p', '', text) : []));
}

function render() {
  /** @type {State} */
  const view = pick ? { ...state, phase: 'picked', headline: words.thrown, note: '' } : state;
  const focus = document.activeElement;

  document.body.dataset.phase = view.phase;
  showGuest(view);
  if (view.phase !== 'shake')
    showText('title', view.title);
  showScene(view);
  showText('headline', view.headline);
  showText('note', view.note);
  showText('next', view.next);
  element('crown').hidden = element('confetti').hidden = !view.won;
  showControls(view);
  announce(view);

  if (view.phase === 'join' && shown.phase !== 'join')
    nameBox.focus();
  else if (focus === document.body || focus?.matches('[hidden] *, :disabled'))
    element('main').focus({ preventScroll: true });

  shown = view;
}

function refuse(reason = '') {
  element('refusal').textContent = reason;
  nameBox.setAttribute('aria-invalid', String(Boolean(reason)));
}

/* Talking to the game */

/**
 * @param {number} ms
 * @param {AbortSignal} [signal] Ends it early.
 */
function pause(ms, signal) {
  return new Promise(resolve => {
    setTimeout(resolve, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', resolve);
  });
}

/**
 * Never throws: if no whole reply comes in time, the status is 0.
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<{status: number, tag?: string, body?: any}>}
 */
async function request(path, options) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), TIMEOUT_MS);

  options.signal?.addEventListener('abort', () => limit.abort());
  try {
    const reply = await fetch(path, { ...options, cache: 'no-store', signal: limit.signal });
    const isJson = reply.headers.get('Content-Type')?.includes('json');
    const text = await reply.text();

    return {
      status: reply.status,
      tag: reply.headers.get('ETag')?.replace(/"/g, ''),
      body: isJson && text ? JSON.parse(text) : undefined,
    };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  const headers = { 'Content-Type': 'application/json' };

  return request(path, { method: 'POST', headers, body: JSON.stringify(body) });
}

async function loadWords() {
  let reply = await request('words', {});

  while (reply.status !== 200) {
    // With no words to say that it has ended, the browser's own error page must do.
    if (reply.status === 404 || reply.status === 410)
      location.reload();
    await pause(RESEND_MS);
    reply = await request('words', {});
  }

  words = reply.body.words;
  document.documentElement.lang = reply.body.language.replace('_', '-');
  for (const target of document.querySelectorAll('[data-word]'))
    target.textContent = words[target.getAttribute('data-word') ?? ''];
}

/** @param {State} next */
function receive(next) {
  if (next.phase !== 'join')
    refuse();
  else if (state.name)
    refuse(words.removed);
  else if (joining === 'accepted')
    refuse(words.cookies);

  if (joining === 'accepted')
    joining = 'idle';
  if (next.phase !== 'pick' || next.turn !== pick?.turn)
    pick = null;

  state = next.phase === 'join' ? { headline: words.title, ...next } : next;
  render();
}

/** Keeps the state up to date until the invitation ends. With no tag, the reply comes at once. */
async function follow() {
  let seen = '';
  let retryMs = FIRST_RETRY_MS;

  for (;;) {
    poll = new AbortController();

    const { signal } = poll;
    const { status, tag = '', body } = await request(`state?seen=${seen}`, { signal });

    if (status === 404 || status === 410)
      break;

    if (signal.aborted) {
      seen = '';
    } else if (status === 200 || status === 304) {
      setText(element('trouble'));
      retryMs = FIRST_RETRY_MS;
      if (body) {
        receive(body);
        seen = body.phase === 'join' ? '' : tag;
      }
      if (!seen)
        await pause(STRANGER_POLL_MS, signal);
    } else {
      // One failure is usual when a phone wakes.
      if (retryMs > FIRST_RETRY_MS)
        setText(element('trouble'), words.unreachable);
      await pause(retryMs, signal);
      retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
      seen = '';
    }
  }

  setText(element('trouble'));
  receive({ phase: 'ended', headline: words.ended, note: words.thanks });
}

function askAfresh() {
  if (!document.hidden)
    poll.abort();
}

/* Acting */

/** @param {Event} event */
async function join(event) {
  event.preventDefault();
  if (joining !== 'idle')
    return;

  joining = 'sending';
  refuse();

  const { status, body } = await post('join', { name: nameBox.value });

  joining = status === 204 ? 'accepted' : 'idle';
  if (status !== 204) {
    refuse(body?.error ?? words.unreachable);
    nameBox.focus();
  }
  poll.abort();
}

/**
 * Sends it until the state moves on. The game counts a turn only once.
 * @param {string} id
 */
async function throwHand(id) {
  const own = { turn: state.turn, throw: id };

  if (shown.phase !== 'pick')
    return;

  pick = own;
  render();
  while (pick === own) {
    await post('throw', own);
    await pause(RESEND_MS);
  }
}

/**
 * The letter or digit of a key, or ''. Digits go by position, and so do letters that are not Latin.
 * @param {KeyboardEvent} event
 */
function readSymbol({ key, code }) {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code);

  if (digit)
    return digit[1];
  if (/^\p{Script=Latin}$/u.test(key))
    return key.toLowerCase();
  return /^[\p{L}\p{M}]$/u.test(key) && code.startsWith('Key') ? code.slice(-1).toLowerCase() : '';
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.target === nameBox || event.repeat || ['Shift', 'CapsLock'].includes(event.key))
    return;

  const symbol = event.ctrlKey || event.altKey || event.metaKey ? '' : readSymbol(event);
  const offered = throwButtons.filter(button => !button.hidden);
  const button = offered[Number(symbol) - 1] ??
    offered.find(each => each.getAttribute('aria-keyshortcuts') === symbol.toUpperCase());
  const rest = restOfName;

  restOfName = '';
  if (!symbol)
    return;

  event.preventDefault();
  if (rest.startsWith(symbol)) {
    restOfName = rest.slice(1);
  } else if (button) {
    restOfName = button.value.startsWith(symbol) ? button.value.slice(1) : '';
    button.click();
  } else if (shown.phase === 'pick') {
    element('throws').classList.add('with-keys');
  }
}

element('join').addEventListener('submit', join);
nameBox.addEventListener('input', () => refuse());
for (const button of throwButtons)
  button.addEventListener('click', () => throwHand(button.value));
callButtons.forEach((button, side) =>
  button.addEventListener('click', () => post('call', { match: state.call?.match, side })));
document.addEventListener('keydown', pressKey);

document.addEventListener('visibilitychange', askAfresh);
window.addEventListener('online', askAfresh);
window.addEventListener('pageshow', askAfresh);

loadWords().then(follow);
