/* What was typed for each option, and reading one value at a time. options.c puts them together.
 * Each reader takes what was left out from the settings, and explains a bad value in @error. */
#pragma once

#include "core/roster.h"
#include "model/settings.h"

typedef struct
{
  GSettings *settings;

  /* NULL where the option was left out. */
  char *mode;
  char *length;
  char *opponent;
  char *seed;
  char *throws;
  char *game;
  GStrv names; /* never NULL */
  gboolean tournament;
} RpsGiven;

RpsGiven rps_given_collect (GVariantDict *dict, GSettings *settings);
void rps_given_clear (RpsGiven *self);

gboolean rps_given_read_seed (const RpsGiven *self, guint32 *seed, GError **error);
gboolean rps_given_read_names (const RpsGiven *self, RpsRoster *roster, GError **error);

/* NULL stands for a friend, and for an option that was left out. */
gboolean rps_given_read_opponent (const RpsGiven *self,
                                  const RpsOpponentKind **kind,
                                  GError **error);

/* The mode, its length and the number of throws. */
gboolean rps_given_read_rules (const RpsGiven *self,
                               RpsCompany company,
                               RpsSetup *setup,
                               GError **error);

/* What --mode and --opponent take. The caller frees each. */
char *rps_given_list_modes (void);
char *rps_given_list_opponents (void);

/* Sets @error, and returns FALSE. */
gboolean rps_given_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RpsGiven, rps_given_clear);
