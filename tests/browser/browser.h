/* Starts a browser with a fresh profile and the screen of a small phone. It is Chromium, or WebKit
 * if $WEBKIT_DISPLAY names an X display for it. */
#pragma once

#include "webdriver.h"

typedef enum
{
  BROWSER_PLAIN,
  BROWSER_GERMAN_AND_DARK,
} BrowserSettings;

WebDriver *browser_new (BrowserSettings settings);

/* Fails if a page has logged an error since the last call, such as a breach of its security policy.
 * Only Chromium's driver tells. */
void browser_assert_no_errors (WebDriver *browser);
