/* Reads a list of names as people type or paste it: from a message, a spreadsheet or the head of an
 * e-mail. Numbers, bullets, headings and addresses are dropped. What is in quotes is one name. */
#pragma once

#include <glib.h>

/* Longer text is for the caller to refuse. */
#define RPS_NAME_LIST_MAX_CHARS 20000

/* Words of the user's language. Each has any number of them, set apart by "|". */
typedef struct
{
  const char *ands;     /* "and" */
  const char *headings; /* "name|players", which head a column with no colon */
} RpsListWords;

/* The names are clean and not blank, but may be too long or repeated. */
typedef struct
{
  GStrv names;

  /* Usually NULL. If each line could as well be one person, as "Smith, Ann" or "Ann: pizza", the
   * names read so. */
  GStrv by_line;
} RpsNameList;

/* @text is valid UTF-8. */
RpsNameList rps_name_list_read (const char *text, RpsListWords words);
void rps_name_list_clear (RpsNameList *self);

/* Adds @name to the @text of a list, in quotes if it would otherwise be read differently. */
void rps_name_list_append (GString *text, const char *name, RpsListWords words);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RpsNameList, rps_name_list_clear)
