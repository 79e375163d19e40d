<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roshambo/widgets">
    <file>controls/number-row.ui</file>
    <file>controls/toast.ui</file>
    <file>layout/section.ui</file>
    <file>match/scoreboard.ui</file>
  </gresource>
</gresources>
