#include "text/language.h"

#include <libintl.h>
#include <locale.h>
#include <stdlib.h>

#include "config.h"

/* In bytes. They are read again whenever there is news, so a stranger must not make them long. */
#define MAX_WISHES 100

struct _RpsLanguageSwitch
{
  char *language;
  locale_t locale;
};

const char *
rps_language_choose (const char *wishes)
{
  static const char *const languages[] = { "en", TRANSLATIONS, NULL };
  g_autofree char *first_wishes = g_strndup (wishes, MAX_WISHES);
  g_auto (GStrv) tags = g_strsplit (first_wishes, ",", -1);

  for (guint i = 0; tags[i] != NULL; i++)
    {
      const char *tag = g_strchug (tags[i]);
      g_autofree char *language = g_ascii_strdown (tag, (gssize) strcspn (tag, "-; "));

      if (g_strv_contains (languages, language))
        return g_intern_string (language);
    }

  return g_intern_static_string (languages[0]);
}

/* This is the way that gettext's manual gives. model/paths.c sets the variable before there are
 * threads, so this only replaces its value, and no thread finds the environment half changed. */
static void
set_language (const char *language)
{
  setenv ("LANGUAGE", language, TRUE);

  /* This makes gettext forget what it has looked up. */
  textdomain (textdomain (NULL));
}

RpsLanguageSwitch *
rps_language_switch (const char *language)
{
  static locale_t translating;
  RpsLanguageSwitch *self = g_new0 (RpsLanguageSwitch, 1);

  /* In the locale C, gettext translates nothing. */
  if (translating == NULL && g_str_equal (setlocale (LC_MESSAGES, NULL), "C"))
    translating = newlocale (LC_ALL_MASK, "C.UTF-8", NULL);

  self->language = g_strdup (g_getenv ("LANGUAGE"));
  self->locale = uselocale (translating);
  set_language (language);

  return self;
}

void
rps_language_switch_undo (RpsLanguageSwitch *self)
{
  uselocale (self->locale);
  set_language (self->language != NULL ? self->language : "");
  g_free (self->language);
  g_free (self);
}
