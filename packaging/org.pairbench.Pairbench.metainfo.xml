<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pairbench.Pairbench</id>
  <name>Pairbench</name>
  <summary>Find out whether a build is faster than its baseline</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Pairbench runs a baseline and a candidate in alternating pairs, watches the GPU while they run, and stops as
      soon as the data show the answer. Its reports carry the evidence that a reviewer needs to check the verdict.
    </p>
  </description>
  <launchable type="desktop-id">org.pairbench.Pairbench.desktop</launchable>
  <provides>
    <binary>pairbench-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
