<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roshambo/ui">
    <file>code-row.ui</file>
    <file>fair-play.ui</file>
    <file>figure-row.ui</file>
    <file>help.ui</file>
    <file>main-menu.ui</file>
    <file>match-view.ui</file>
    <file>notice.ui</file>
    <file>page.ui</file>
    <file>past-match-view.ui</file>
    <file>preferences.ui</file>
    <file>record-view.ui</file>
    <file>result.ui</file>
    <file>scoreboard.ui</file>
    <file>section.ui</file>
    <file>stage.ui</file>
    <file>start-view.ui</file>
    <file>statistics-view.ui</file>
    <file>throw-button.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
