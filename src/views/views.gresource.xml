<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roshambo/views">
    <file>match/controls.ui</file>
    <file>match/match-view.ui</file>
    <file>match/stage.ui</file>
    <file>mode-picker.ui</file>
    <file>side-games/eggs-view.ui</file>
    <file>side-games/race-view.ui</file>
    <file>side-games/side-game.ui</file>
    <file>start/start-view.ui</file>
    <file>statistics/past-match-view.ui</file>
    <file>statistics/statistics-view.ui</file>
    <file>tournament/roster-view.ui</file>
    <file>tournament/standings-view.ui</file>
    <file>view.ui</file>
  </gresource>
</gresources>
