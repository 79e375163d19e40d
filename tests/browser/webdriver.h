/* A client for the W3C's WebDriver protocol. It starts a driver, which starts one browser. */
#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* The key, in text that is typed. */
#define WEB_DRIVER_ENTER "\uE007"

typedef struct _WebDriver WebDriver;

/* @program is run by @launcher, and gets @capabilities, in JSON as for web_driver_post(). */
WebDriver *web_driver_new (GSubprocessLauncher *launcher,
                           const char *program,
                           const char *capabilities);
void web_driver_free (WebDriver *self);

/* Each sends a command, with a @path below the session's, and returns its value, which lasts until
 * the next command. A command that fails ends the test. */
JsonNode *web_driver_get (WebDriver *self, const char *path);
JsonNode *web_driver_delete (WebDriver *self, const char *path);

/* @format makes the JSON, with ' in the place of ". */
JsonNode *web_driver_post (WebDriver *self, const char *path, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Runs the body of a JavaScript function in the page. */
JsonNode *web_driver_run (WebDriver *self, const char *script);

/* @text as a JSON string, quotes included, that has no '. */
char *web_driver_quote (const char *text);

/* The path of an element that a command has returned, followed by @command. */
char *web_driver_element_path (JsonNode *element, const char *command);
