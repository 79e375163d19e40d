<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roshambo/widgets">
    <file>number-row.ui</file>
    <file>scoreboard.ui</file>
    <file>section.ui</file>
    <file>toast.ui</file>
  </gresource>
</gresources>
