<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/blockwise/Blockwise">
    <file preprocess="xml-stripblanks">alignment-pane.ui</file>
    <file preprocess="xml-stripblanks">analysis-dialog.ui</file>
    <file preprocess="xml-stripblanks">automaton-pane.ui</file>
    <file preprocess="xml-stripblanks">branch-list.ui</file>
    <file preprocess="xml-stripblanks">characteristic-dialog.ui</file>
    <file preprocess="xml-stripblanks">encoding-dialog.ui</file>
    <file preprocess="xml-stripblanks">expression-pane.ui</file>
    <file preprocess="xml-stripblanks">groups-button.ui</file>
    <file preprocess="xml-stripblanks">guide.ui</file>
    <file preprocess="xml-stripblanks">input-pane.ui</file>
    <file preprocess="xml-stripblanks">lesson-card.ui</file>
    <file preprocess="xml-stripblanks">player-bar.ui</file>
    <file preprocess="xml-stripblanks">queries-page.ui</file>
    <file preprocess="xml-stripblanks">rejects-pane.ui</file>
    <file preprocess="xml-stripblanks">reply-bar.ui</file>
    <file preprocess="xml-stripblanks">samples-pane.ui</file>
    <file preprocess="xml-stripblanks">schema-dialog.ui</file>
    <file preprocess="xml-stripblanks">slide-heading.ui</file>
    <file preprocess="xml-stripblanks">target-editor.ui</file>
    <file preprocess="xml-stripblanks">target-pane.ui</file>
    <file preprocess="xml-stripblanks">turn-list.ui</file>
    <file preprocess="xml-stripblanks">unsaved-dialog.ui</file>
    <file preprocess="xml-stripblanks">verdict-view.ui</file>
    <file preprocess="xml-stripblanks">violations-dialog.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">xml-pane.ui</file>
    <file>high-contrast.css</file>
    <file>light.css</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">lessons/index.ui</file>
    <file>lessons/book.xml</file>
    <file>lessons/order-ids.txt</file>
    <file>lessons/long-arc.txt</file>
    <file>lessons/running-example.txt</file>
    <file alias="icons/scalable/apps/app.blockwise.Blockwise.svg">icons/app.blockwise.Blockwise.svg</file>
  </gresource>
</gresources>
