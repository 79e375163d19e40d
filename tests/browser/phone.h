/* Works the guests' page in a real browser, as a guest would. Controls go by their accessible
 * names. Browsers are slow to start, so each serves one test after another. */
#pragma once

#include "browser.h"
#include "play/driver.h"

typedef struct _Phone Phone;

/* Starting and ending */

/* g_test_run(), and then closes the browsers. */
int phone_run_tests (void);

/* Launches the game with @args and an invitation on loopback, which phones then open. */
Driver *phone_invite (const char *args);

/* Has phones open another @url from now on, and @self, unless that is NULL, at once. */
void phone_scan (Phone *self, const char *url);

Phone *phone_open (BrowserSettings settings);

/* Opens the page, joins, and waits for @game's lobby to list @name. */
Phone *phone_join (Driver *game, const char *name);

/* The page must have logged no error. */
void phone_close (Phone *self);

/* Acting */

/* Each waits for the control to be on show and enabled. */
void phone_tap (Phone *self, const char *button);
void phone_tap_twice (Phone *self, const char *button);
void phone_type (Phone *self, const char *box, const char *text);

/* Presses the key of each ASCII character, wherever the focus is. */
void phone_press (Phone *self, const char *keys);

void phone_reload (Phone *self);

/* Opens the page in a second tab, and closes that to come back to the first. */
void phone_open_tab (Phone *self);
void phone_close_tab (Phone *self);

/* Reading */

/* Waits for a line of the visible text, or a picture's name, to match the regular expression. */
void phone_wait_for (Phone *self, const char *pattern);
void phone_wait_for_button (Phone *self, const char *button);

/* Waits for a JavaScript expression to be truthy. */
void phone_wait_until (Phone *self, const char *condition);

/* The value of a JavaScript expression, as a string that lasts until the next call. */
const char *phone_evaluate (Phone *self, const char *expression);

/* A PNG in Base64, once nothing moves. */
char *phone_look (Phone *self);

/* Fails if the page can be scrolled, or a picture is missing. */
void phone_assert_fits (Phone *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Phone, phone_close)
