/* Shows the state that the game sends, and sends back what the guest does; see docs/protocol.md.
 * The rules and the sentences are all the game's. It must run in Safari 14. */

import { differ, element, guard, make, picture, setText, showText } from './dom.js';
import { followGuest, isSheetOpen, showGuest } from './guest.js';
import { follow, insist, isOver, loadTexts, texts, trouble } from './link.js';
import { describeRival, showRoom } from './room.js';

/**
 * @typedef {{label: string, sides: {name: string, wins: number}[]}} Score
 * @typedef {{throw: string, names: string, own?: boolean, won?: boolean}} Hand
 * @typedef {{label: string, caption?: string, drawn?: string, list: Hand[]}} Hands
 * @typedef {{match: number, question: string, names: string[], called?: number}} Call
 *
 * @typedef {object} State
 * @property {'join' | 'wait' | 'pick' | 'picked' | 'shake' | 'over'
 *   | 'loading' | 'sending' | 'ended'} phase The last three are the page's own.
 * @property {string} [name]
 * @property {string} [face]
 * @property {string} [tint]
 * @property {number} [look]
 * @property {number} [color]
 * @property {boolean} [watching]
 * @property {number} [side]
 * @property {string} [title]
 * @property {string} [headline]
 * @property {string} [note]
 * @property {string} [notice]
 * @property {string} [parting]
 * @property {number} [turn]
 * @property {string[]} [throws]
 * @property {Score} [score]
 * @property {Hands} [hands]
 * @property {string[]} [order]
 * @property {boolean} [won]
 * @property {string} [next]
 * @property {Call} [call]
 * @property {string} [answer]
 * @property {string} [standing]
 * @property {number} [seconds]
 * @property {import('./room.js').Rival} [rival]
 * @property {import('./room.js').Remote} [remote]
 */

const GUARD_MS = 300; // a press so soon after the buttons appear was meant for the round before
const BUZZ_MS = 80;

const throwButtons = [...element('throws').querySelectorAll('button')];
const callButtons = [...element('call').querySelectorAll('button')];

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

/**
 * The same for the player whom they back.
 * @type {{match?: number, side: number} | null}
 */
let backing = null;

/** The letters that would complete the name of the throw that was last pressed. */
let restOfName = '';

/* Showing */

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
  const card = make('div', '', make('span', 'hand', picture(`${hand.throw}.svg`)),
    make('bdi', '', hand.names));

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
function choosePicture({ phase, hands, score, order, rival, remote }) {
  if (order || (remote?.games && !hands))
    return null;
  if (rival && phase === 'pick')
    return 'rival';
  if (phase === 'picked' || phase === 'sending')
    return phase === 'picked' ? 'tick' : 'ring';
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
  const chosen = choosePicture(view);
  const caption = view.hands?.drawn ?? view.hands?.caption;

  document.body.classList.toggle('match', Boolean(view.score));
  document.body.classList.toggle('group', !view.score);
  document.body.classList.toggle('second', view.score?.sides[1].name === (view.name ?? ''));
  document.body.classList.toggle('again', view.phase === 'pick' && Boolean(view.hands));
  document.body.dataset.side = String(view.side ?? '');
  element('score').hidden = !view.score;
  element('stage').hidden = !chosen;
  for (const id of ['tick', 'ring', 'fists', 'hands', 'parade', 'rival'])
    element(id).hidden = id !== chosen;
  showText('caption', chosen === 'hands' && caption !== view.headline ? caption : '');

  if (view.score && differ(view.score, shown.score))
    showScore(view.score);
  if (view.hands && differ(view.hands, shown.hands))
    showHands(view.hands);
}

/** @param {State} view */
function showOrder({ order, name }) {
  document.body.classList.toggle('ordered', Boolean(order));
  element('order').hidden = !order;
  if (order && differ(order, shown.order)) {
    element('order').replaceChildren(...order.map(each =>
      make('li', each === name ? 'own' : '', make('bdi', '', each))));
  }
}

/** @param {string[]} throws */
function offer(throws) {
  document.body.classList.toggle('five', throws.length === 5);
  for (const button of throwButtons)
    button.hidden = !throws.includes(button.value);
  guard(throwButtons, GUARD_MS);

  // A browser refuses that until the page has been touched.
  if (Reflect.get(navigator, 'userActivation')?.hasBeenActive)
    navigator.vibrate?.(BUZZ_MS);
}

/** @param {Call} call */
function showCall({ question, names, called }) {
  setText(element('question'), backing ? texts.words.sending : question);
  callButtons.forEach((button, side) => {
    setText(button, names[side]);
    button.setAttribute('aria-pressed', String(side === called && !backing));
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
    guard(callButtons, GUARD_MS);
}

/**
 * Tells a screen reader what is new. A note changes as others throw, so alone it is not news.
 * @param {State} view
 */
function announce(view) {
  const before = told;
  const news = [];

  if (view.phase === 'sending')
    return;

  // The same hands are news again after the fists.
  told = view.phase === 'shake' ? { ...told, hands: undefined } : view;
  if (view.phase === 'shake')
    return;

  if (view.hands && (differ(view.hands, before.hands) || differ(view.score, before.score)))
    news.push(view.hands.label, view.hands.drawn ?? view.hands.caption, view.score?.label);
  if (view.title !== before.title && view.phase !== 'over' && (view.phase === 'pick' || !view.hands))
    news.push(view.title);
  if (view.rival && view.phase === 'pick' && !view.hands && view.turn !== before.turn)
    news.push(view.standing, describeRival(view.rival));
  if (view.headline !== before.headline || (view.phase === 'pick' && view.turn !== before.turn))
    news.push(view.headline, view.note);
  if (view.notice !== before.notice)
    news.push(view.notice);
  if (view.next !== before.next)
    news.push(view.next);
  if (view.call?.match !== before.call?.match)
    news.push(view.call?.question);

  if (news.some(Boolean))
    element('news').replaceChildren(
      ...[...new Set(news)].flatMap(text => text ? make('p', '', text) : []));
}

/**
 * A tick, and anything else that says a throw is in, comes only from the game.
 * @returns {State}
 */
function makeView() {
  const { words } = texts;

  if (isOver() || (trouble === 'refused' && !pick && !backing))
    return { phase: 'ended', headline: words[trouble], note: words.rescan };
  if (state.phase === 'join')
    return { ...state, headline: words.title, notice: state.parting };
  return pick ? { ...state, phase: 'sending', headline: words.sending, note: '' } : state;
}

/** @param {State} view */
function showTrouble(view) {
  const { words } = texts;
  const lines = trouble === 'refused' ? [words.refused, words.rescan] : [words[trouble]];

  setText(element('trouble'), view.phase === 'ended' ? '' : lines.join('\n'));
}

function render() {
  const view = makeView();
  const focus = document.activeElement;

  document.body.dataset.phase = view.phase;
  showGuest(view);
  if (view.phase !== 'shake')
    showText('title', view.answer ?? view.title);
  element('title').classList.toggle('answer', Boolean(view.answer));
  showScene(view);
  showText('headline', view.headline);
  showText('note', view.note);
  showText('next', view.next);
  showText('notice', view.notice);
  showOrder(view);
  showTrouble(view);
  element('crown').hidden = element('confetti').hidden = !view.won;
  showControls(view);
  showRoom(view, shown);
  announce(view);

  if (view.phase === 'join' && shown.phase !== 'join')
    element('name').focus();
  else if (!isSheetOpen() && (focus === document.body || focus?.matches('[hidden] *, :disabled')))
    element('main').focus({ preventScroll: true });

  shown = view;
}

/** @param {State} next */
function receive(next) {
  if (next.phase !== 'pick' || next.turn !== pick?.turn)
    pick = null;
  if (next.call?.match !== backing?.match || next.call?.called === backing?.side)
    backing = null;

  followGuest(next);
  state = next;
  render();
}

/* Acting */

/** @param {string} id */
function throwHand(id) {
  const own = { turn: state.turn, throw: id };

  if (shown.phase !== 'pick')
    return;

  pick = own;
  render();
  insist('throw', own, () => pick === own);
}

/** @param {number} side */
function back(side) {
  const own = { match: state.call?.match, side };

  backing = own;
  render();
  insist('call', own, () => backing === own);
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
  if (shown.phase === 'join' || isSheetOpen() || event.repeat ||
      ['Shift', 'CapsLock'].includes(event.key))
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

async function start() {
  await loadTexts();
  document.documentElement.lang = texts.language.replace('_', '-');
  for (const target of document.querySelectorAll('[data-word]'))
    target.textContent = texts.words[target.getAttribute('data-word') ?? ''];
  element('me').title = texts.words.me;
  element('clock').setAttribute('aria-label', texts.words.clock);
  follow(receive, render);
}

for (const button of throwButtons)
  button.addEventListener('click', () => throwHand(button.value));
callButtons.forEach((button, side) => button.addEventListener('click', () => back(side)));
document.addEventListener('keydown', pressKey);

start();
