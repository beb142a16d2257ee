<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hexmuster.hexmuster</id>
  <name>Hexmuster</name>
  <summary>Scenario editor and rules reference for hex-and-counter wargames</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND Apache-2.0 AND OFL-1.1</project_license>
  <description>
    <p>
      Designers edit tables, design two-sided counters and lay out hex scenarios, which are checked against the
      rules and playtested by the computer. Players look rules up mid-game. Both print counter sheets, maps and booklets, or export to VASSAL and Tiled.
    </p>
    <p>It knows Dawn of Battle and Triumph &amp; Glory, and any game that you define in its tables. It is unofficial.</p>
  </description>
  <launchable type="desktop-id">hexmuster.desktop</launchable>
  <screenshots>
    <screenshot type="default">
      <caption>Lay out a scenario</caption>
      <image>file:///usr/share/doc/hexmuster/images/map.png</image>
    </screenshot>
    <screenshot>
      <caption>Learn who wins, and why</caption>
      <image>file:///usr/share/doc/hexmuster/images/playtest.png</image>
    </screenshot>
    <screenshot>
      <caption>Design the counters</caption>
      <image>file:///usr/share/doc/hexmuster/images/counters.png</image>
    </screenshot>
    <screenshot>
      <caption>Resolve a combat at the table</caption>
      <image>file:///usr/share/doc/hexmuster/images/table.png</image>
    </screenshot>
  </screenshots>
  <provides>
    <binary>hexmuster</binary>
    <binary>hexmuster-cli</binary>
    <mediatype>application/x-hexmuster</mediatype>
    <mediatype>application/x-hexmuster-battle</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
</component>
