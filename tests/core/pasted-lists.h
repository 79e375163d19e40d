/* Lists in the shapes that school and meeting software exports, with invented people. The names
 * that should be offered are set apart by "/". */
#pragma once

static const struct
{
  const char *text;
  const char *names;
} pasted_lists[] = {
  /* Google Classroom */
  { "Last Name,First Name,Email Address,Essay 1,Quiz\nDate,,,12 Sep,19 Sep\nPoints,,,100,20\n"
    "Okafor,Chidi,chidi@example.org,88,17\nNguyen,Linh,linh@example.org,,20\n",
    "Date/Points/Chidi Okafor/Linh Nguyen" },
  /* Surnames that are also words of headings */
  { "Surname\tForename\nAdams\tAmy\nChild\tBen\nDunn\tCat\nGuest\tDan\nLast\tEve\nHill\tFay\n",
    "Amy Adams/Ben Child/Cat Dunn/Dan Guest/Eve Last/Fay Hill" },
  { "Koch;Anna\nKind;Ben\nBerg;Carl\nLang;Dora\nOtt;Eva\n",
    "Koch Anna/Kind Ben/Berg Carl/Lang Dora/Ott Eva" },
  /* Canvas */
  { "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (5521),Current Score\n"
    "    Points Possible,,,,,10.00,(read only)\n\"Diaz, Maria\",4411,S01,mdiaz,Biology A,9.00,90\n"
    "\"Wu, Kevin\",4412,S02,kwu,Biology A,7.50,75\n",
    "Points Possible/Diaz, Maria/Wu, Kevin" },
  /* Moodle */
  { "\"First name\",\"Last name\",\"ID number\",Institution,Department,\"Email address\"\n"
    "Ann,Lee,,,,ann@example.org\nBob,\"van der Berg\",,,,bob@example.org\n",
    "Ann Lee/Bob van der Berg" },
  { "Vorname\tNachname\tE-Mail-Adresse\tRollen\tGruppen\tLetzter Kurszugriff\n"
    "Jonas\tWeiß\tjw@example.org\tTeilnehmer/in\tKeine Gruppen\t2 Tage\n"
    "Mia\tÖztürk\tmo@example.org\tTeilnehmer/in\tKeine Gruppen\tNie\n",
    "Jonas Weiß/Mia Öztürk" },
  /* Teams */
  { "1. Summary\nMeeting title\tYear 9 Maths\nAttended participants\t3\n"
    "Start time\t1/12/27, 9:00:02 AM\n\n2. Participants\n"
    "Name\tFirst Join\tLast Leave\tIn-Meeting Duration\tEmail\tRole\n"
    "Ann Lee\t1/12/27, 9:00:04 AM\t1/12/27, 9:45:10 AM\t45m 6s\tann@example.org\tOrganizer\n"
    "Bob Ray\t1/12/27, 9:01:00 AM\t1/12/27, 9:44:00 AM\t41m\tbob@example.org\tAttendee\n\n"
    "3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tDuration\tEmail\tRole\n"
    "Ann Lee\t1/12/27, 9:00:04 AM\t1/12/27, 9:45:10 AM\t45m 6s\tann@example.org\tOrganizer\n"
    "Bob Ray\t1/12/27, 9:01:00 AM\t1/12/27, 9:10:00 AM\t9m\tbob@example.org\tAttendee\n"
    "Bob Ray\t1/12/27, 9:12:00 AM\t1/12/27, 9:44:00 AM\t32m\tbob@example.org\tAttendee\n",
    "Ann Lee/Bob Ray" },
  { "Full Name\tUser Action\tTimestamp\nAnn Lee\tJoined\t1/12/2027, 9:00:04 AM\n"
    "Bob Ray\tJoined\t1/12/2027, 9:01:00 AM\nAnn Lee\tLeft\t1/12/2027, 9:20:00 AM\n",
    "Ann Lee/Bob Ray" },
  { "1. Zusammenfassung\t\t\nBesprechungstitel\tElternabend\t\nTeilnehmer\t2\t\n\t\t\n"
    "2. Teilnehmer\t\t\nName\tErster Beitritt\tRolle\nUte Koch\t12.01.27, 19:00:04\tOrganisator\n"
    "Jan Berg\t12.01.27, 19:02:00\tReferent\n",
    "Ute Koch/Jan Berg" },
  /* Zoom */
  { "Meeting ID,Topic,Start Time,User Email,Duration (Minutes),Participants\n"
    "812 3456 7890,Book Club,01/12/2027 06:00:00 PM,host@example.org,62,3\n\n"
    "Name (Original Name),User Email,Join Time,Leave Time,Duration (Minutes),Guest\n"
    "Ann Lee,ann@example.org,06:00:00 PM,07:02:00 PM,62,No\n"
    "Bob,,06:01:00 PM,06:20:00 PM,19,Yes\nBob,,06:22:00 PM,07:02:00 PM,40,Yes\n",
    "Ann Lee/Bob" },
  /* Meet */
  { "First name\tLast name\tEmail\tDuration\tTime joined\tTime exited\n"
    "Priya\tShah\tpriy****@***.org\t44 min\t9:00 AM\t9:44 AM\nTom\t\t\t1 hr\t9:00 AM\t10:00 AM\n",
    "Priya Shah/Tom" },
  /* Forms */
  { "Timestamp,What is your name?,Anything else?\n2027/01/12 9:00:04,Ann,\"No nuts,\nplease\"\n"
    "2027/01/12 9:03:40,Bob,\n",
    "Ann/Bob" },
  /* SIMS */
  { "Registration group 7B\nPrinted 12/01/2027\n\nSurname Forename\tGender\tReg\tDOB\n"
    "ABBOTT Jessica\tF\t7B\t03/04/2015\nKHAN Imran\tM\t7B\t21/11/2014\n\nTotal: 2\n",
    "ABBOTT Jessica/KHAN Imran" },
  { "Teacher name,Class name,Legal Surname,Legal Forename,Parent first name\n"
    "Mr Hill,Oak,Abbott,Jess,Carol\nMs Dale,Elm,Khan,Imran,Yusuf\n",
    "Jess Abbott/Imran Khan" },
  /* Untis and IServ */
  { "name\tlongName\tforeName\tgender\tbirthDate\tklasse.name\n"
    "KochAnn\tKoch\tAnna\tfemale\t03.04.2015\t7b\nBergTim\tBerg\tTim\tmale\t21.11.2014\t7b\n",
    "Anna Koch/Tim Berg" },
  { "sep=;\nAccount;Name;Vorname;Klasse\nanna.koch;Koch;Anna;7b\ntim.berg;Berg;Tim;7b\n",
    "Anna Koch/Tim Berg" },
  { "Klassenliste 7b;;\n;;\nNr.;Schüler/in;Note\n1;Koch, Anna;1,7\n2;Berg, Tim;2,3\n",
    "Koch, Anna/Berg, Tim" },
  /* Pronote */
  { "Élèves;Né(e) le;Sexe;Classe;Régime\nDUPONT Léa;03/04/2015;Féminin;5A;Externe\n"
    "MARTIN Hugo;21/11/2014;Masculin;5A;Demi-pensionnaire\n",
    "DUPONT Léa/MARTIN Hugo" },
  { "Nom;Prénom;Nom du responsable\nDupont;Léa;Marie Dupont\nLe Gall;Yann;Erwan Le Gall\n",
    "Léa Dupont/Yann Le Gall" },
  /* Séneca */
  { "\"Alumno/a\",\"Estado Matrícula\",\"Nº Id. Escolar\",\"Unidad\"\n"
    "\"García López, María\",\"\",\"1234567\",\"1º ESO A\"\n"
    "\"Ruiz Gil, José Luis\",\"\",\"1234568\",\"1º ESO A\"\n",
    "García López, María/Ruiz Gil, José Luis" },
  { "Apellidos\tNombre\tCurso\nGarcía López\tMaría\t1º\nRuiz Gil\tJosé Luis\t1º\n",
    "María García López/José Luis Ruiz Gil" },
  /* 名簿 */
  { "３年２組　名簿\n出席番号,姓,名,ふりがな\n1,山田,太郎,やまだ たろう\n2,林,花,はやし はな\n",
    "山田 太郎/林 花" },
  { "No.\t担任名\t生徒氏名\t保護者氏名\n1\t高橋 誠\t山田太郎\t山田一郎\n2\t高橋 誠\t佐藤花子\t佐藤恵\n",
    "山田太郎/佐藤花子" },
  { "1\t山田太郎\t男\n2\t佐藤花子\t女\n", "山田太郎/佐藤花子" },
  /* Languages whose headings are not known */
  { "Lp.;Imię;Nazwisko;Klasa\n1;Zofia;Nowak;7b\n2;Jan;Kowalski;7b\n", "Zofia Nowak/Jan Kowalski" },
  { "№\tФИО\tКласс\n1\tИванов Пётр\t7Б\n2\tСмирнова Анна\t7Б\n", "Иванов Пётр/Смирнова Анна" },
  { "الرقم،الاسم،الصف\n1،ليلى أحمد،7\n2،عمر خالد،7\n", "ليلى أحمد/عمر خالد" },
  { "번호\t이름\t반\n1\t김민준\t3\n2\t이서연\t3\n", "김민준/이서연" },
  /* No heading */
  { "Christian,Long,7B\nNick,House,7B\n", "Christian Long/Nick House" },
  { "7B\tAnn Lee\tYes\n7B\tBob Ray\tNo\n7B\tCy Day\tYes\n", "Ann Lee/Bob Ray/Cy Day" },
  { "alee01,Ann Lee,Student\nbray02,Bob Ray,Student\nhill,Tom Hill,Teacher\n",
    "Ann Lee/Bob Ray/Tom Hill" },
  { "1\tAnn\tSmith\n2\tBob\tJones\n", "Ann Smith/Bob Jones" },
  { "Ann Lee, Bob Ray,\nCy Day, Di Fox and Ed Orr\n", "Ann Lee/Bob Ray/Cy Day/Di Fox/Ed Orr" },
  /* Chats and e-mail */
  { "[19:02] Ann: me!\n[19:03] Bob: me too, please\n[19:05] Ann: great\n", "Ann/Bob" },
  { "Reds: Ann, Bob\nBlues: Cy, Di\n", "Ann/Bob/Cy/Di" },
  { "From: Ann Lee <ann@example.org>\nDate: Tue, 12 Jan 2027 09:00\n"
    "To: Ray, Bob <bob@example.org>; Day, Cy <cy@example.org>\nSubject: Lunch\n",
    "Ann Lee/Ray, Bob/Day, Cy" },
  { "Who’s in for Friday? 🎉\n1. Ann\n2. Bob\n3.\n", "Ann/Bob" },
  { "Klasse 7b\n1 Anna\n2 Tim\n3 Mia\n", "Anna/Tim/Mia" },
};
