<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="blockwise">
  <schema id="app.blockwise.Blockwise" path="/app/blockwise/Blockwise/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="dividers" type="a{si}">
      <default>{}</default>
      <summary>Positions of the lines between the panes</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Recent files as URIs, the latest first</summary>
    </key>
  </schema>
</schemalist>
