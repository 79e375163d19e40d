-- A history of version 3. Never change it: every later version must open it whole.
PRAGMA application_id = 1380995873;
PRAGMA user_version = 3;
CREATE TABLE format (version INTEGER NOT NULL);
CREATE TABLE people (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  folded TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  renamed INTEGER NOT NULL DEFAULT 0);
CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uid INTEGER NOT NULL,
  started INTEGER NOT NULL,
  played INTEGER NOT NULL,
  mode TEXT NOT NULL,
  length INTEGER NOT NULL,
  throws INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  first INTEGER REFERENCES people ON DELETE SET NULL,
  second INTEGER REFERENCES people ON DELETE SET NULL,
  opponent TEXT,
  habit TEXT,
  puzzle INTEGER,
  tournament INTEGER,
  outcome TEXT NOT NULL,
  rounds TEXT NOT NULL);
CREATE TABLE erased (uid INTEGER PRIMARY KEY);
CREATE TABLE tournaments (
  tag INTEGER PRIMARY KEY,
  drawn INTEGER NOT NULL,
  system TEXT NOT NULL,
  mode TEXT NOT NULL,
  length INTEGER NOT NULL,
  throws INTEGER NOT NULL);
CREATE TABLE entrants (
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  place INTEGER NOT NULL,
  person INTEGER REFERENCES people ON DELETE SET NULL,
  withdrawn INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (tournament, place)) WITHOUT ROWID;
CREATE INDEX matches_by_uid ON matches (uid);
CREATE INDEX matches_by_first ON matches (first, started);
CREATE INDEX matches_by_second ON matches (second, started) WHERE second IS NOT NULL;
CREATE INDEX matches_by_tournament ON matches (tournament) WHERE tournament IS NOT NULL;
CREATE INDEX matches_to_continue ON matches (played) WHERE outcome = 'open';
CREATE INDEX entrants_by_person ON entrants (person);
INSERT INTO format VALUES (3);
INSERT INTO people VALUES (1, 'ann', 'Ann', 0), (2, 'bob', 'Bob', 1), (3, 'cy', 'Cy', 0), (4, 'di', 'Di', 0),
  (5, 'ed', 'Ed', 0), (6, 'ann' || char(847), 'Ann' || char(847), 0);

-- Cy wins on rounds, which include those against Di, who left.
INSERT INTO tournaments VALUES (1, 1798156801, 'league', 'decider', 0, 3);
INSERT INTO entrants VALUES (1, 0, 1, 0), (1, 1, 2, 0), (1, 2, 3, 0), (1, 3, 4, 1);
INSERT INTO matches VALUES
  (1, 101, 1798156801, 1, 'decider', 0, 3, 0, 1, 2, NULL, NULL, NULL, 1, 'first', 'PR'),
  (2, 102, 1798156802, 2, 'decider', 0, 3, 0, 2, 3, NULL, NULL, NULL, 1, 'first', 'PR'),
  (3, 103, 1798156803, 3, 'decider', 0, 3, 0, 3, 1, NULL, NULL, NULL, 1, 'first', 'PR'),
  (4, 104, 1798156804, 4, 'decider', 0, 3, 0, 3, 4, NULL, NULL, NULL, 1, 'first', 'PR');

-- Both of one semi-final left. Cy wins.
INSERT INTO tournaments VALUES (2, 1798156802, 'knockout', 'decider', 0, 3);
INSERT INTO entrants VALUES (2, 0, 1, 2), (2, 1, 2, 1), (2, 2, 3, 0), (2, 3, 4, 0);
INSERT INTO matches VALUES
  (5, 105, 1798156805, 5, 'decider', 0, 3, 0, 3, 4, NULL, NULL, NULL, 2, 'first', 'PR');

-- Two are forgotten, and the match between them is erased. Ann wins.
INSERT INTO tournaments VALUES (3, 1798156803, 'knockout', 'decider', 0, 3);
INSERT INTO entrants VALUES (3, 0, 1, 0), (3, 1, 2, 0), (3, 2, NULL, 1), (3, 3, NULL, 2);
INSERT INTO matches VALUES
  (6, 106, 1798156806, 6, 'decider', 0, 3, 0, 1, 2, NULL, NULL, NULL, 3, 'first', 'PR'),
  (7, 107, 1798156807, 7, 'decider', 0, 3, 0, 1, NULL, NULL, NULL, NULL, 3, 'first', 'PR');

-- Cy has two places after a merge, and they meet in the final. Cy wins.
INSERT INTO tournaments VALUES (4, 1798156804, 'knockout', 'decider', 0, 3);
INSERT INTO entrants VALUES (4, 0, 3, 0), (4, 1, 1, 0), (4, 2, 3, 0), (4, 3, 2, 0);
INSERT INTO matches VALUES
  (8, 108, 1798156808, 8, 'decider', 0, 3, 0, 3, 1, NULL, NULL, NULL, 4, 'first', 'PR'),
  (9, 109, 1798156809, 9, 'decider', 0, 3, 0, 3, 2, NULL, NULL, NULL, 4, 'first', 'PR');

-- Bob was forgotten while Ann went on, and came back by Undo. Di wins.
INSERT INTO tournaments VALUES (5, 1798156805, 'third-place', 'decider', 0, 3);
INSERT INTO entrants VALUES (5, 0, 1, 0), (5, 1, 2, -1), (5, 2, 3, 0), (5, 3, 4, 0);
INSERT INTO matches VALUES
  (10, 110, 1798156810, 10, 'decider', 0, 3, 0, 4, 3, NULL, NULL, NULL, 5, 'first', 'PR'),
  (11, 111, 1798156811, 11, 'decider', 0, 3, 0, 4, 1, NULL, NULL, NULL, 5, 'first', 'PR');

-- Ed came late, and has doubled the bracket. Ann against Bob is under way.
INSERT INTO tournaments VALUES (6, 1798156806, 'knockout', 'decider', 0, 3);
INSERT INTO entrants VALUES (6, 0, 1, 0), (6, 1, 2, 0), (6, 2, 3, 0), (6, 3, 4, 0), (6, 71, 5, 0);
INSERT INTO matches VALUES
  (12, 112, 1798156812, 12, 'decider', 0, 3, 0, 5, 4, NULL, NULL, NULL, 6, 'first', 'PR'),
  (13, 113, 1798156813, 13, 'decider', 0, 3, 0, 1, 2, NULL, NULL, NULL, 6, 'open', 'RR');

INSERT INTO erased VALUES (99);
INSERT INTO matches VALUES
  (20, 120, 1798157000, 20, 'tug-of-war', 5, 3, 9, 6, NULL, 'habit', 'copycat', NULL, NULL, 'early', 'RP');
