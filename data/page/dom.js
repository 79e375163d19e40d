/* What the page's other scripts need of the document. */

/** @param {string} id */
export const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings become text, never markup.
 */
export function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });

  made.append(...children);
  return made;
}

/** @param {string} src */
export const picture = (src, alt = '') => Object.assign(new Image(), { src, alt });

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

/**
 * Disables buttons that have just appeared, for a moment.
 * @param {HTMLButtonElement[]} buttons
 * @param {number} ms
 */
export function guard(buttons, ms) {
  buttons.forEach(button => { button.disabled = true; });
  setTimeout(() => buttons.forEach(button => { button.disabled = false; }), ms);
}

/**
 * Text that stays is left alone, so that a screen reader keeps its place.
 * @param {HTMLElement} target
 */
export function setText(target, text = '') {
  if (target.textContent !== text)
    target.textContent = text;
}

/** @param {string} id */
export function showText(id, text = '') {
  setText(element(id), text);
  element(id).hidden = !text;
}

/**
 * The line under a form. An error is about what is in its box.
 * @param {string} id
 */
export function showReply(id, text = '', isError = true) {
  setText(element(id), text);
  element(id).classList.toggle('error', isError);
  document.querySelector(`[aria-describedby=${id}]`)
    ?.setAttribute('aria-invalid', String(isError && Boolean(text)));
}
