/* Does seeded random things all over a window, as people at it and guests on loopback might. */
#pragma once

#include "net/client.h"
#include "rig.h"

#define MONKEY_N_PHONES 6

/* The one name that it types which runs from right to left. */
#define MONKEY_ARABIC "ليلى"

typedef struct
{
  Rig rig;
  GRand *rand;
  gboolean may_restart;

  char *address; /* that the phones have */
  Client *phones[MONKEY_N_PHONES];

  /* What it has reached so far. */
  guint n_in_menus;
  guint n_in_dialogs;
  guint n_in_toasts;
  guint n_guest_throws;
} Monkey;

Monkey monkey_open (guint32 seed, gboolean may_restart);
void monkey_close (Monkey *monkey);

/* Does one thing, and lets the model settle. */
void monkey_act (Monkey *monkey);
