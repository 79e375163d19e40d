<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roshambo/widgets">
    <file>code-row.ui</file>
    <file>figure-row.ui</file>
    <file>key-card.ui</file>
    <file>notice.ui</file>
    <file>number-row.ui</file>
    <file>scoreboard.ui</file>
    <file>section.ui</file>
    <file>ship-row.ui</file>
    <file>throw-button.ui</file>
  </gresource>
</gresources>
