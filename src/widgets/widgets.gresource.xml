<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roshambo/widgets">
    <file>banner.ui</file>
    <file>code-row.ui</file>
    <file>figure-row.ui</file>
    <file>key-card.ui</file>
    <file>number-row.ui</file>
    <file>scoreboard.ui</file>
    <file>section.ui</file>
    <file>throw-button.ui</file>
  </gresource>
</gresources>
