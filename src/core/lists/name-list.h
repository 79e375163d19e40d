/* The names that were read from a text, and all that was left out. A plain list is read here, as
 * people type or paste it from a message or the head of an e-mail. For a table, see sheet.h. */
#pragma once

#include <glib.h>

/* Longer text is for the caller to refuse. It leaves room for a wide report on 100 people. */
#define RPS_NAME_LIST_MAX_CHARS 100000

typedef enum
{
  RPS_NOTE_HEADING,
  RPS_NOTE_OUTSIDE,  /* lines that are no part of the table */
  RPS_NOTE_NAMELESS, /* rows with nothing in the chosen columns */
  RPS_NOTE_REPEATED, /* the names of people who have several rows, and are taken once */
  RPS_NOTE_NAMESAKE, /* the names that were made to tell people apart */
  RPS_N_NOTES
} RpsNote;

/* It owns the strings, which are clean and not blank. Names may be too long or repeated. */
typedef struct
{
  GPtrArray *names;
  GPtrArray *notes[RPS_N_NOTES];
} RpsNameList;

RpsNameList rps_name_list_new (void);
void rps_name_list_clear (RpsNameList *self);

/* @text is valid UTF-8. What is in quotes is one name. @ands are the user's words for "and", set
 * apart by "|". Only headings are left out. */
RpsNameList rps_name_list_read (const char *text, const char *ands);

/* Adds the names in the @cells of one line. */
void rps_name_list_add_line (RpsNameList *self, GPtrArray *cells, const char *ands);

/* Adds @name to the @text of a list, in quotes if it would otherwise be read differently. */
void rps_name_list_append (GString *text, const char *name, const char *ands);

/* If @line begins with a label, as in "To: Ann", sets @label and returns the rest. Otherwise NULL.
 */
const char *rps_name_list_split_label (const char *line, char **label);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RpsNameList, rps_name_list_clear)
