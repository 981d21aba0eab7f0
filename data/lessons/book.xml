<?xml version="1.0" encoding="UTF-8"?>
<book>
  <part>
    <chapter>
      <paragraph>
        <sentence>The keeper lit the lamp at dusk.</sentence>
        <sentence>Nobody had asked her to.</sentence>
      </paragraph>
      <paragraph>
        <sentence>The last ship had passed in spring.</sentence>
      </paragraph>
    </chapter>
    <chapter>
      <paragraph>
        <sentence>In November a light answered.</sentence>
      </paragraph>
      <paragraph>
        <sentence>It blinked twice.</sentence>
        <sentence>Then it blinked three times.</sentence>
        <sentence>She wrote both down.</sentence>
      </paragraph>
      <paragraph>
        <sentence>By morning she thought she knew the rule.</sentence>
      </paragraph>
    </chapter>
  </part>
</book>
