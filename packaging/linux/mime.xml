<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A pack is a plain zip, so it is known by the name that the game gives it. -->
  <mime-type type="application/x-lianliankan-pack">
    <comment>Lianliankan levels</comment>
    <comment xml:lang="zh_CN">连连看关卡包</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="Lianliankan *.zip" weight="60"/>
  </mime-type>
  <mime-type type="application/x-lianliankan-profile">
    <comment>Lianliankan player</comment>
    <comment xml:lang="zh_CN">连连看玩家</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.llkprofile"/>
  </mime-type>
</mime-info>
