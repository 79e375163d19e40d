/* What a clean cell says, and what it looks like. The headings are those of English, German,
 * Spanish, French and Japanese, whichever language the game speaks. */
#pragma once

#include <glib.h>

typedef enum
{
  RPS_HEADING_NONE,
  RPS_HEADING_VALUE,   /* "Yes": neither a heading nor a name */
  RPS_HEADING_MAIL,    /* "To", "Cc" */
  RPS_HEADING_EVENT,   /* "Date", "Duration", "Subject" */
  RPS_HEADING_TELLING, /* "Class", "ID": it tells people apart */
  RPS_HEADING_OTHER,   /* "Role", "Teacher name" */

  /* From here on, it heads the names. */
  RPS_HEADING_PEOPLE, /* "Student", which may also be someone's role */
  RPS_HEADING_NAME,   /* a whole name, or beside one of the next two the rest of it */
  RPS_HEADING_FIRST_NAME,
  RPS_HEADING_SURNAME,
} RpsHeading;

typedef enum
{
  RPS_LOOK_BLANK,
  RPS_LOOK_DATA,      /* "12", "7B", "10:02", "ann@example.org" */
  RPS_LOOK_TEXT,      /* "Quiz 1", "ann.lee", "Yes", a sentence */
  RPS_LOOK_NAME,      /* "Ann" */
  RPS_LOOK_FULL_NAME, /* "Ann Lee", "山田太郎" */
} RpsLook;

RpsHeading rps_heading_read (const char *cell);
RpsLook rps_look_at (const char *cell);
