-- A history of version 1. Never change it: every later version must open it whole.
PRAGMA application_id = 1380995873;
PRAGMA user_version = 1;
CREATE TABLE people (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  folded TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  last_match INTEGER NOT NULL DEFAULT 0,
  forgotten INTEGER NOT NULL DEFAULT 0);
CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  started INTEGER NOT NULL,
  mode TEXT NOT NULL,
  length INTEGER NOT NULL,
  throws INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  first INTEGER NOT NULL REFERENCES people,
  second INTEGER REFERENCES people,
  opponent TEXT,
  habit TEXT,
  outcome TEXT NOT NULL DEFAULT 'open',
  recency INTEGER NOT NULL DEFAULT 0);
CREATE INDEX open_matches ON matches (recency) WHERE outcome = 'open';
CREATE TABLE rounds (
  match INTEGER NOT NULL REFERENCES matches,
  number INTEGER NOT NULL,
  throws TEXT NOT NULL,
  PRIMARY KEY (match, number)) WITHOUT ROWID;
INSERT INTO people VALUES (1, 'ann', 'Ann', 4, 0), (2, 'zoë', 'Zoë', 1, 0), (3, 'ليلى', 'ليلى', 3, 0);
INSERT INTO matches VALUES
  (1, 1767225600, 'best-of', 3, 3, 1, 1, 2, NULL, NULL, 'first', 1),
  (2, 1767225700, 'tug-of-war', 5, 3, 4294967295, 1, NULL, 'habit', 'copycat', 'open', 2),
  (3, 1767225800, 'rounds', 10, 3, 3, 3, NULL, 'mind-reader', NULL, 'early', 3),
  (4, 1767225900, 'free-play', 0, 3, 4, 1, NULL, 'rock', NULL, 'draw', 3);
INSERT INTO rounds VALUES (1, 1, 'PRSSRS'), (2, 1, 'RPPP'), (3, 1, 'SR'), (4, 1, 'RR');
