<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/roshambo/app">
    <file>history-bar.ui</file>
    <file>party-bar.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
