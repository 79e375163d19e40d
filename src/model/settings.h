/* The preferences, and the start view's choices as they were left, read as the core's values. */
#pragma once

#include <gio/gio.h>

#include "core/tournament/tournament.h"

/* Fails with advice, where g_settings_new() would abort, if the schema cannot be found. */
GSettings *rps_settings_new (GError **error);

/* FALSE while the first player goes by the account's name, for want of another. */
gboolean rps_settings_has_first_name (GSettings *settings);

/* The name as it was typed. The caller frees it. */
char *rps_settings_dup_name (GSettings *settings, RpsSide side);
void rps_settings_set_name (GSettings *settings, RpsSide side, const char *name);

/* The group's list. Names that a roster refuses are left out. */
RpsRoster rps_settings_get_group (GSettings *settings);
void rps_settings_set_group (GSettings *settings, const RpsRoster *group);

const RpsOpponentKind *rps_settings_get_opponent (GSettings *settings);
void rps_settings_set_opponent (GSettings *settings, const RpsOpponentKind *kind);

/* Who plays. Each but the first has a mode of its own. */
typedef enum
{
  RPS_COMPANY_ANY,
  RPS_COMPANY_COMPUTER,
  RPS_COMPANY_FRIEND,
  RPS_COMPANY_GROUP,
} RpsCompany;

gboolean rps_company_allows_mode (RpsCompany company, RpsMode mode);

RpsMode rps_settings_get_mode (GSettings *settings, RpsCompany company);
void rps_settings_set_mode (GSettings *settings, RpsCompany company, RpsMode mode);

/* The system that was chosen, as far as it suits a tournament of @n_people. */
RpsSystem rps_settings_get_system (GSettings *settings, guint n_people);

guint rps_settings_get_n_throws (GSettings *settings);

/* Always a length that @mode allows. */
guint rps_settings_get_length (GSettings *settings, RpsMode mode);
void rps_settings_set_length (GSettings *settings, RpsMode mode, guint length);
