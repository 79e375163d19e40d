/* How a guest joins, and the sheet on which they change their name and face, only watch, or leave. */

import { element, make, picture, setText, showReply } from './dom.js';
import { askAfresh, pause, send, texts } from './link.js';

/** @typedef {import('./page.js').State} State */

const REJOIN_MS = 3000;

const nameBox = /** @type {HTMLInputElement} */ (element('name'));
const renameBox = /** @type {HTMLInputElement} */ (element('new-name'));

/** @type {State} */
let state = { phase: 'loading' };

/** Tells the game that a join is the one whose reply was lost. */
let ticket = '';

/** The name that is being sent to join with, as an object that stands for that try. */
let attempt = /** @type {{name: string} | null} */ (null);

let isAccepted = false;

/** The face that was chosen last, until the game has it. */
let wish = /** @type {{look: number, color: number} | null} */ (null);

/** Changes go to the game one after another. */
let changes = Promise.resolve();

export const isSheetOpen = () => !element('sheet').hidden;

/**
 * Keeps a name for the next invitation, and gives the one that is kept.
 * @param {string} [name]
 */
function remember(name) {
  try {
    if (name)
      localStorage.setItem('name', name);
    return localStorage.getItem('name') ?? '';
  } catch {
    return ''; // the browser keeps nothing
  }
}

/* Joining */

/** @param {Event} event */
async function join(event) {
  const own = { name: nameBox.value };

  event.preventDefault();
  attempt = own;
  if (!ticket)
    ticket = [...crypto.getRandomValues(new Uint8Array(16))].map(byte => byte + 256).join('');
  showReply('refusal', texts.words.sending, false);

  while (attempt === own) {
    const { status, body } = await send('join', { ...own, ticket }, () => attempt === own);

    if (status === 204) {
      isAccepted = true;
      askAfresh();
    } else if (attempt === own) {
      showReply('refusal', body?.error);
    }
    if (!body?.passing)
      break;
    await pause(REJOIN_MS);
  }
  if (attempt === own && !isAccepted)
    nameBox.focus();
}

/** @param {State} next */
function followJoining(next) {
  if (next.phase !== 'join') {
    attempt = null;
    ticket = '';
    showReply('refusal');
  } else if (isAccepted) {
    showReply('refusal', next.parting ? '' : texts.words.cookies);
  } else if (state.phase !== 'join') {
    nameBox.value = state.name ?? (nameBox.value || remember());
  }
  isAccepted = false;
}

/* The sheet */

/**
 * @param {number} look
 * @param {number} color
 */
const numberFace = (look, color) => 1 + look * texts.colors.length + color;

/**
 * @param {'look' | 'color'} part
 * @param {number} choice
 */
const amend = (part, choice) =>
  ({ look: state.look ?? 0, color: state.color ?? 0, ...wish, [part]: choice });

/**
 * @param {string} path
 * @param {object} body
 */
function change(path, body, onDone = () => {}) {
  showReply('answer', texts.words.sending, false);
  changes = changes.then(async () => {
    const reply = await send(path, body);

    showReply('answer', reply.body?.error, 'name' in body);
    if (reply.status === 204)
      onDone();
    askAfresh();
  });
}

/**
 * @param {'look' | 'color'} part
 * @param {number} choice
 */
function chooseFace(part, choice) {
  wish = amend(part, choice);
  change('me', { face: numberFace(wish.look, wish.color) });
}

/**
 * Each button has the face that it would lead to.
 * @param {'look' | 'color'} part
 * @param {string[]} names
 */
function showChoices(part, names) {
  if (!element(part).childElementCount) {
    element(part).append(...names.map((name, choice) => {
      const button = make('button', '', Object.assign(new Image(), { alt: name }));

      button.addEventListener('click', () => chooseFace(part, choice));
      return button;
    }));
  }

  element(part).querySelectorAll('img').forEach((image, choice) => {
    const { look, color } = amend(part, choice);
    const source = `face-${numberFace(look, color)}-waiting.svg`;

    if (image.getAttribute('src') !== source)
      image.src = source;
    image.parentElement?.setAttribute('aria-pressed', String(choice === state[part]));
  });
}

function showSheet() {
  showChoices('look', texts.looks);
  showChoices('color', texts.colors);
  element('watch').setAttribute('aria-pressed', String(Boolean(state.watching)));
}

/** @param {boolean} isOpen */
function setSheetOpen(isOpen) {
  if (isOpen === isSheetOpen())
    return;

  element('sheet').hidden = !isOpen;
  element('main').hidden = isOpen;
  document.body.classList.toggle('with-sheet', isOpen);
  element('me').setAttribute('aria-expanded', String(isOpen));
  if (isOpen) {
    renameBox.value = state.name ?? '';
    showReply('answer');
    showSheet();
  }
  element(isOpen ? 'sheet' : 'main').focus({ preventScroll: true });
}

/** @param {Event} event */
function finish(event) {
  event.preventDefault();
  if (renameBox.value === state.name)
    setSheetOpen(false);
  else
    change('me', { name: renameBox.value }, () => setSheetOpen(false));
}

/* Following the game */

/** @param {State} view */
export function showGuest({ name = '', face, tint = '' }) {
  document.body.style.setProperty('--own', tint);
  element('guest').hidden = !name;
  if (face && face !== element('face').firstElementChild?.getAttribute('src'))
    element('face').replaceChildren(picture(face));
  setText(element('guest-name'), name);
  if (!name)
    setSheetOpen(false);
}

/** @param {State} next What the game has said. */
export function followGuest(next) {
  const isNewTurn = next.phase === 'pick' && next.turn !== state.turn;

  followJoining(next);
  if (next.name !== state.name)
    remember(next.name);
  state = next;
  if (!next.name || (wish?.look === next.look && wish?.color === next.color))
    wish = null;
  if (isNewTurn)
    setSheetOpen(false);
  if (isSheetOpen())
    showSheet();
}

element('join').addEventListener('submit', join);
nameBox.addEventListener('input', () => {
  attempt = null;
  showReply('refusal');
});
element('me').addEventListener('click', () => setSheetOpen(!isSheetOpen()));
element('rename').addEventListener('submit', finish);
element('watch').addEventListener('click', () => change('me', { watching: !state.watching },
  () => showReply('answer', state.title && state.phase !== 'over' ? texts.words.later : '', false)));
element('leave').addEventListener('click', () => change('leave', {}));
document.addEventListener('keydown', ({ key }) => key === 'Escape' && setSheetOpen(false));
