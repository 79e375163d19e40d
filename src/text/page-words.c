#include "text/page-words.h"

#include <glib/gi18n.h>

const RpsPageWord rps_page_words[] = {
  { "rock", N_ ("Rock") },
  { "paper", N_ ("Paper") },
  { "scissors", N_ ("Scissors") },
  { "lizard", N_ ("Lizard") },
  { "spock", N_ ("Spock") },
  { NULL },
};
