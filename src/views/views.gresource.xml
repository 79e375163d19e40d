<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roshambo/views">
    <file>match/controls.ui</file>
    <file>match/match-view.ui</file>
    <file>match/result.ui</file>
    <file>match/stage.ui</file>
    <file>mode-picker.ui</file>
    <file>players/matches-view.ui</file>
    <file>players/merge-view.ui</file>
    <file>players/past-match-view.ui</file>
    <file>players/people-list.ui</file>
    <file>players/person-view.ui</file>
    <file>players/players-view.ui</file>
    <file>players/rename-view.ui</file>
    <file>players/throws-view.ui</file>
    <file>side-games/eggs-view.ui</file>
    <file>side-games/race-view.ui</file>
    <file>side-games/side-game.ui</file>
    <file>start/opponent-picker.ui</file>
    <file>start/puzzle-button.ui</file>
    <file>start/start-view.ui</file>
    <file>tournament/roster-view.ui</file>
    <file>tournament/standings-view.ui</file>
    <file>view.ui</file>
  </gresource>
</gresources>
