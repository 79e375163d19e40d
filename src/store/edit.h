/* The changes that someone can make to the history's people. Each is one transaction. */
#pragma once

#include "core/player.h"
#include "store/store.h"

typedef enum
{
  RPS_EDIT_RENAME, /* @person becomes @other, who must not be someone else */
  RPS_EDIT_MERGE,  /* all that was @person's becomes @other's */
  RPS_EDIT_FORGET, /* erases the name of @person, and the matches that are nobody else's */
  RPS_EDIT_CLEAR,
  RPS_EDIT_IMPORT, /* made by import.h, and undone here */
} RpsEditKind;

typedef struct
{
  RpsEditKind kind;
  RpsPlayer person;
  RpsPlayer other;

  /* For undoing it, once it is made. The owner frees the record. */
  GBytes *record;
  gboolean was_renamed;
} RpsEdit;

void rps_edit_apply (RpsEdit *self, RpsStore *store);
void rps_edit_undo (const RpsEdit *self, RpsStore *store);
