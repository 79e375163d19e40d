#include "store/journal.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>

#include "store/header.h"
#include "store/schema.h"

/* Offsets from "Database File Format", in SQLite's documentation. */
#define JOURNAL_MAGIC "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7"
#define JOURNAL_N_RECORDS 8
#define JOURNAL_OLD_N_PAGES 16
#define JOURNAL_SECTOR_SIZE 20
#define JOURNAL_PAGE_SIZE 24
#define JOURNAL_HEADER_SIZE 28
#define CHANGE_COUNTER 24
#define SCHEMA_COOKIE 40
#define USER_VERSION 60
#define RESERVED_BYTE 0x40000001

/* The mark is the high bits of the schema cookie, which SQLite only ever counts up from. */
#define MARK_SHIFT 12

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)

void
rps_journal_mark (RpsStore *store)
{
  g_autofree char *sql =
      g_strdup_printf ("PRAGMA schema_version = %d", g_random_int_range (1, 1 << 18) << MARK_SHIFT);

  rps_sql_run_script (store, sql);
}

static guint32
get_number (const guint8 *bytes, guint offset)
{
  return (guint32) bytes[offset] << 24 | bytes[offset + 1] << 16 | bytes[offset + 2] << 8 |
         bytes[offset + 3];
}

static gboolean
read_at (FILE *file, goffset offset, guint8 *bytes, gsize length)
{
  return file != NULL && fseeko (file, offset, SEEK_SET) == 0 &&
         fread (bytes, 1, length, file) == length;
}

/* The database's header as it was before the write. A record is a page between its number and a
 * checksum. */
static gboolean
read_old_header (FILE *journal, const guint8 *start, guint8 *header)
{
  goffset offset = get_number (start, JOURNAL_SECTOR_SIZE);
  guint8 page_number[4];

  for (guint32 n = get_number (start, JOURNAL_N_RECORDS);
       n > 0 && read_at (journal, offset, page_number, 4); n--)
    {
      if (get_number (page_number, 0) == 1)
        return read_at (journal, offset + 4, header, RPS_HEADER_SIZE);

      offset += (goffset) get_number (start, JOURNAL_PAGE_SIZE) + 8;
    }

  return FALSE;
}

/* A write leaves the header alone until its end, and then counts one more change. */
static gboolean
can_follow (const guint8 *header, const guint8 *old)
{
  if (get_number (header, CHANGE_COUNTER) != get_number (old, CHANGE_COUNTER) + 1)
    return memcmp (header, old, RPS_HEADER_SIZE) == 0;

  return get_number (old, USER_VERSION) != RPS_SCHEMA_VERSION ||
         get_number (header, SCHEMA_COOKIE) >> MARK_SHIFT ==
             get_number (old, SCHEMA_COOKIE) >> MARK_SHIFT;
}

static gboolean
is_sound_alone (const char *path)
{
  g_autofree char *uri = rps_sql_dup_uri (path, "immutable=1");
  g_autoptr (RpsStore) store = rps_sql_open (uri, SQLITE_OPEN_READONLY);

  return rps_sql_is_sound (store);
}

static gboolean
is_being_written (FILE *database)
{
  struct flock lock = {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = RESERVED_BYTE, .l_len = 1
  };

  return fcntl (fileno (database), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

/* The journal of a file that was being made would only empty it. */
static gboolean
is_mismatched (const char *path)
{
  g_autofree char *journal_path = g_strconcat (path, "-journal", NULL);
  g_autoptr (FILE) journal = fopen (journal_path, "re");
  g_autoptr (FILE) database = journal != NULL ? fopen (path, "re") : NULL;
  guint8 start[JOURNAL_HEADER_SIZE], header[RPS_HEADER_SIZE], old[RPS_HEADER_SIZE];

  if (!read_at (journal, 0, start, sizeof start) ||
      memcmp (start, JOURNAL_MAGIC, strlen (JOURNAL_MAGIC)) != 0 ||
      !read_at (database, 0, header, sizeof header) || is_being_written (database))
    return FALSE;

  return get_number (start, JOURNAL_OLD_N_PAGES) == 0 ||
         (read_old_header (journal, start, old) && !can_follow (header, old));
}

gboolean
rps_journal_is_foreign (const char *path)
{
  return is_mismatched (path) && is_sound_alone (path);
}
