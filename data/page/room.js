/* The parts of the page that are for a room's games: the clock, the rival and the remote. */

import { differ, element, guard, make, picture, setText, showText } from './dom.js';
import { askAfresh, send, texts } from './link.js';

/**
 * @typedef {import('./page.js').State} State
 * @typedef {{name: string, face: string, throws: string[]}} Rival
 * @typedef {{press: string, label: string, picture?: string, chosen?: boolean}} Button
 * @typedef {{games?: Button[], note?: string, main?: Button}} Remote
 */

const LAST_SECONDS = 3;
const VERDICT_MS = 1500; // someone who is still tapping does not start the next game

/** What the remote's main button would press. */
let mainPress = '';

/** The seconds with which this turn began. */
let allowed = 0;

/** Presses go to the game one after another. */
let presses = Promise.resolve();

/** @param {string} id */
function press(id) {
  presses = presses.then(() => send('remote', { press: id })).then(askAfresh);
}

/**
 * @param {State} view
 * @param {State} shown
 */
function showClock({ seconds = 0, turn }, shown) {
  allowed = turn === shown.turn ? Math.max(allowed, seconds) : seconds;
  showText('clock', seconds ? String(seconds) : '');
  element('clock').style.setProperty('--left', String(seconds / allowed));
  element('clock').classList.toggle('late', seconds <= LAST_SECONDS);
}

/** @param {Rival} rival */
function showRival({ name, face, throws }) {
  element('rival-face').replaceChildren(picture(face));
  setText(element('rival-name'), name);
  element('recall').hidden = throws.length === 0;
  element('recalled').replaceChildren(...throws.map(id =>
    make('span', 'hand', picture(`${id}.svg`, texts.words[id]))));
}

/** @param {Button} game */
function makeGame(game) {
  const button = make('button', '', picture(game.picture ?? ''), game.label);

  button.addEventListener('click', () => press(game.press));
  return button;
}

/**
 * @param {Remote} remote
 * @param {Remote} [before]
 */
function showRemote({ games = [], note, main }, before) {
  const list = element('games');

  if (differ(games.map(game => game.label), (before?.games ?? []).map(game => game.label)))
    list.replaceChildren(...games.map(makeGame));
  games.forEach((game, index) =>
    list.children[index].setAttribute('aria-pressed', String(game.chosen)));
  showText('remote-note', note);
  showText('start', main?.label);
  if (games.length > 0 && before && !before.games)
    guard([...element('remote').querySelectorAll('button')], VERDICT_MS);
}

/**
 * @param {State} view
 * @param {State} shown What was on show until now.
 */
export function showRoom(view, shown) {
  showText('standing', view.standing);
  showClock(view, shown);
  if (view.rival && differ(view.rival, shown.rival))
    showRival(view.rival);

  document.body.classList.toggle('choosing', Boolean(view.remote?.games));
  element('remote').hidden = !view.remote?.games;

  // During a game it is only Pause, which keeps away from the throws.
  showText('pause', view.remote?.games ? '' : view.remote?.main?.label);
  mainPress = view.remote?.main?.press ?? '';
  if (view.remote)
    showRemote(view.remote, shown.remote);
}

/**
 * What a screen reader says of a rival.
 * @param {Rival} rival
 */
export const describeRival = ({ name, throws }) => throws.length > 0
  ? `${name}. ${texts.words.recall}: ${throws.map(id => texts.words[id]).join(', ')}` : name;

for (const id of ['start', 'pause'])
  element(id).addEventListener('click', () => press(mainPress));
