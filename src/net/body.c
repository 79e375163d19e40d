#include "net/body.h"

/* json-glib 1.6 aborts on half a surrogate pair, cuts a string short at \u0000, takes octal escapes
 * that make any byte, and leaks if a second value follows the first. So it gets only one pair of
 * braces, around bare words and strings whose every escape is a whole character. */
static const char harmless_pattern[] =
    "^ \\s* \\{ (?: [-+.,:\\w\\s] | \" (?&character)*+ \" )*+ \\} \\s* $"
    "(?(DEFINE) (?<character>"
    "    [^\"\\\\]"
    "  | \\\\ [\"\\\\/bfnrt]"
    "  | \\\\u (?! 0000 | [dD][89a-fA-F]) [[:xdigit:]]{4}"
    "  | \\\\u [dD][89abAB] [[:xdigit:]]{2} \\\\u [dD][c-fC-F] [[:xdigit:]]{2}"
    "))";

static gboolean
is_harmless (const char *text, gsize length)
{
  static GRegex *regex;

  if (regex == NULL)
    regex = g_regex_new (harmless_pattern, G_REGEX_EXTENDED | G_REGEX_RAW, 0, NULL);

  return length <= RPS_BODY_MAX_BYTES && g_utf8_validate_len (text, length, NULL) &&
         g_regex_match_full (regex, text, length, 0, 0, NULL, NULL);
}

JsonObject *
rps_body_parse (const char *text, gsize length)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!is_harmless (text, length) || !json_parser_load_from_data (parser, text, length, NULL))
    return NULL;

  return json_node_dup_object (json_parser_get_root (parser));
}
