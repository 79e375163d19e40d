-- A history of version 2. Never change it: every later version must open it whole.
PRAGMA application_id = 1380995873;
PRAGMA user_version = 2;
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
  recency INTEGER NOT NULL DEFAULT 0, tournament INTEGER);
CREATE INDEX open_matches ON matches (recency) WHERE outcome = 'open';
CREATE TABLE rounds (
  match INTEGER NOT NULL REFERENCES matches,
  number INTEGER NOT NULL,
  throws TEXT NOT NULL,
  PRIMARY KEY (match, number)) WITHOUT ROWID;
CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tag INTEGER NOT NULL UNIQUE,
  mode TEXT NOT NULL,
  length INTEGER NOT NULL,
  throws INTEGER NOT NULL);
CREATE TABLE entrants (
  tournament INTEGER NOT NULL REFERENCES tournaments (tag),
  place INTEGER NOT NULL,
  person INTEGER NOT NULL REFERENCES people,
  PRIMARY KEY (tournament, place)) WITHOUT ROWID;
CREATE INDEX tournament_matches ON matches (tournament) WHERE tournament IS NOT NULL;
INSERT INTO people VALUES (1, 'ann', 'Ann', 3, 0), (2, 'zoë', 'Zoë', 2, 0), (3, 'cy', 'Cy', 2, 0);
INSERT INTO tournaments VALUES (1, 77, 'decider', 0, 5);
INSERT INTO entrants VALUES (77, 0, 1), (77, 1, 2), (77, 2, 3);
INSERT INTO matches VALUES
  (1, 1798156800, 'decider', 0, 5, 0, 1, 2, NULL, NULL, 'second', 1, 77),
  (2, 1798156900, 'decider', 0, 5, 0, 2, 3, NULL, NULL, 'open', 2, 77),
  (3, 1798157000, 'tug-of-war', 5, 3, 9, 1, NULL, 'habit', 'copycat', 'early', 3, NULL);
INSERT INTO rounds VALUES (1, 1, 'LLKP'), (2, 1, 'RR'), (3, 1, 'RP');
