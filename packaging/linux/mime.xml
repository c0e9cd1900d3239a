<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A pack is a plain zip, so it is known by the name that the game gives it, or by its first file.
       GLib passes over the name, and looks inside only where two types claim an ending. The low weight
       leaves other zips alone. -->
  <mime-type type="application/x-lianliankan-pack">
    <comment>Lianliankan levels</comment>
    <comment xml:lang="zh_CN">连连看关卡包</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="Lianliankan *.zip" weight="60"/>
    <glob pattern="*.zip" weight="10"/>
    <magic priority="70">
      <match type="string" offset="0" value="PK\003\004">
        <match type="string" offset="30" value="pack.toml"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-lianliankan-profile">
    <comment>Lianliankan player</comment>
    <comment xml:lang="zh_CN">连连看玩家</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.llkprofile"/>
  </mime-type>
</mime-info>
