#include "core/lists/heading.h"

#include "core/lists/cells.h"
#include "core/name.h"

#define LONGEST_WORD 40 /* in bytes */
#define MOST_WORDS_IN_A_NAME 6

enum
{
  FILLER = 1 << 0,
  NAME = 1 << 1,
  FIRST = 1 << 2,
  LAST = 1 << 3,
  PEOPLE = 1 << 4,
  OTHER = 1 << 5,
  TELLING = 1 << 6,
  EVENT = 1 << 7,
  MAIL = 1 << 8,
  VALUE = 1 << 9,
  NUMBER = 1 << 10,
  UNKNOWN = 1 << 11,
  BEFORE_NAME = 1 << 12, /* "Christian" is a heading's word only with "name" */
};

/* Folded, without accents, and with a space on both sides. */
static const struct
{
  guint meaning;
  const char *words;
} vocabulary[] = {
  { NAME, " name names namen nombre nombres nom noms 名前 なまえ お名前 氏名 姓名 " },
  { FIRST, " first " },
  { LAST, " last " },
  { FIRST | BEFORE_NAME, " given christian pila " },
  { LAST | BEFORE_NAME, " family famille long " },
  { OTHER | BEFORE_NAME, " nick middle house segundo " },
  { FIRST | NAME, " forename forenames vorname vornamen rufname prenom prenoms 名 " },
  { LAST | NAME, " surname surnames nachname familienname zuname langname apellido apellidos "
                 "姓 氏 名字 苗字 " },
  { PEOPLE, " student students pupil pupils learner learners child children player players people "
            "person participant participants attendee attendees guest guests member members roster "
            "schuler schulerin schulerinnen kind kinder spieler spielerin spielerinnen personen "
            "teilnehmer teilnehmerin teilnehmerinnen teilnehmende studierende gast gaste mitglied "
            "mitglieder alumno alumna alumnos alumnas alumnado estudiante estudiantes jugador "
            "jugadora jugadores jugadoras personas participante participantes asistente asistentes "
            "invitados invitadas eleve eleves etudiant etudiants enfant joueur joueuse joueurs "
            "joueuses personnes invite invites invitees membre membres "
            "生徒 児童 学生 選手 参加者 出席者 名簿 メンバー プレイヤー ゲスト " },
  { TELLING, " class form group section reg team year id number email mail klasse klassen gruppe "
             "nummer nr clase grupo unidad curso numero correo dni classe groupe division courriel "
             "組 クラス 学年 番号 出席 学籍 班 メール アドレス " },
  { OTHER, " teacher tutor parent guardian mother father contact emergency host organizer user "
           "login school course company role status gender sex country city address "
           "notes comment comments lehrer lehrerin lehrkraft eltern mutter vater benutzer "
           "erziehungsberechtigte schule kurs rolle geschlecht ort wohnort adresse bemerkung "
           "profesor profesora tutora padre madre usuario centro rol estado sexo localidad "
           "observaciones professeur enseignant responsable utilisateur identifiant ecole "
           "statut sexe regime "
           "担任 保護者 学校 ユーザー 性別 住所 備考 所属 ふりがな フリガナ よみ カナ かな " },
  { EVENT, " date time timestamp duration minutes join leave subject topic title sent datum zeit "
           "dauer betreff gesendet fecha hora duracion asunto enviado heure duree objet envoye "
           "日付 日時 時刻 時間 件名 " },
  { MAIL, " to cc bcc from an von kopie para cco de a cci pour 宛先 差出人 " },
  { VALUE,
    " yes no true false present absent late male female joined left ja nein anwesend "
    "abwesend mannlich weiblich presente ausente oui non 男 女 男子 女子 欠席 はい いいえ " },
  { FILLER, " full display legal preferred list of the and s what is your vollstandiger anzeige "
            "liste der des und in innen dein completo lista del la las los y o primer tu complet "
            "du d l et e usage votre ton の 表示 一覧 " },
};

static guint
look_up (const char *word, int length)
{
  char padded[LONGEST_WORD + 3] = " ";

  memcpy (padded + 1, word, length);
  padded[length + 1] = ' ';
  for (guint i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    if (strstr (vocabulary[i].words, padded) != NULL)
      return vocabulary[i].meaning;

  return UNKNOWN;
}

/* A word may be a compound, as "Schülername" and "生徒氏名" are. Short pieces are found in too many
 * people's names. */
static guint
read_word (const char *word)
{
  int length = strlen (word);
  guint meaning = length > LONGEST_WORD ? UNKNOWN : look_up (word, length);

  for (int cut = length - 3; meaning == UNKNOWN && length <= LONGEST_WORD && cut >= 3; cut--)
    {
      guint start = look_up (word, cut);

      if (start != UNKNOWN)
        {
          guint rest = read_word (word + cut);

          return rest == UNKNOWN ? UNKNOWN : start | rest;
        }
    }

  return meaning;
}

/* What is in brackets is an aside, and the spaces in "氏　名" are for looks. */
static guint
read_words (const char *cell)
{
  g_autofree char *folded = rps_name_fold (cell);
  g_autoptr (GString) word = g_string_new (NULL);
  gboolean is_wide = FALSE;
  gboolean is_aside = FALSE;
  guint meaning = 0;

  for (const char *p = folded;; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gunichar bare = c;

      is_aside = c == '(' || (is_aside && c != ')');
      if (!g_unichar_iswide (c))
        g_unichar_fully_decompose (c, FALSE, &bare, 1);

      if (g_unichar_isalpha (c) && !is_aside)
        {
          g_string_append_unichar (word, bare);
          is_wide = g_unichar_iswide (c);
        }
      else if (word->len > 0 && !(c == ' ' && is_wide))
        {
          meaning |= read_word (word->str);
          g_string_truncate (word, 0);
        }

      if (g_unichar_isdigit (c) && !is_aside)
        meaning |= NUMBER;
      if (c == '\0')
        return meaning;
    }
}

RpsHeading
rps_heading_read (const char *cell)
{
  guint meaning = strchr (cell, '@') == NULL ? read_words (cell) : UNKNOWN;

  if (meaning & BEFORE_NAME && !(meaning & NAME))
    return RPS_HEADING_NONE;
  if (meaning == VALUE || meaning == MAIL)
    return meaning == VALUE ? RPS_HEADING_VALUE : RPS_HEADING_MAIL;
  if (meaning & (OTHER | EVENT))
    return meaning & OTHER ? RPS_HEADING_OTHER : RPS_HEADING_EVENT;
  if (meaning & TELLING)
    return RPS_HEADING_TELLING;

  /* "Chosen name" is probably a heading, but not "Gary Player" or "Player 1". */
  if (meaning & UNKNOWN)
    return meaning & NAME && !(meaning & NUMBER) ? RPS_HEADING_PEOPLE : RPS_HEADING_NONE;
  if (meaning & NUMBER && !(meaning & NAME))
    return RPS_HEADING_NONE;
  if (!(meaning & FIRST) != !(meaning & LAST))
    return meaning & FIRST ? RPS_HEADING_FIRST_NAME : RPS_HEADING_SURNAME;
  if (meaning & (NAME | FIRST))
    return RPS_HEADING_NAME;

  return meaning & PEOPLE ? RPS_HEADING_PEOPLE : RPS_HEADING_NONE;
}

/* Letter case is no evidence: lists come in capitals, and most scripts have none. */
RpsLook
rps_look_at (const char *cell)
{
  g_autofree char *name = rps_cell_get_name (cell);
  RpsHeading heading = rps_heading_read (name);
  guint n_letters = 0, n_wide = 0, n_digits = 0, n_words = 1;

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      n_letters += g_unichar_isalpha (c);
      n_wide += g_unichar_isalpha (c) && g_unichar_iswide (c);
      n_digits += g_unichar_isdigit (c);
      n_words += c == ' ';
    }

  if (*cell == '\0')
    return RPS_LOOK_BLANK;
  if (n_letters <= 2 * n_digits && (n_letters <= n_digits || n_words == 1))
    return RPS_LOOK_DATA;
  if (strchr (name, '@') != NULL || g_unichar_isdigit (g_utf8_get_char (name)))
    return RPS_LOOK_DATA;
  if (n_digits > 0 || n_letters + n_wide < 2 || n_words > MOST_WORDS_IN_A_NAME ||
      strpbrk (name, n_words > 1 ? ":?!_" : ":?!_./") != NULL ||
      (heading != RPS_HEADING_NONE && heading != RPS_HEADING_MAIL))
    return RPS_LOOK_TEXT;

  return n_words > 1 || n_wide > 3 ? RPS_LOOK_FULL_NAME : RPS_LOOK_NAME;
}
