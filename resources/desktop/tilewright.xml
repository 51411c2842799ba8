<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilewright-level">
    <comment>Tilewright level</comment>
    <comment xml:lang="zh_CN">Tilewright 关卡</comment>
    <comment xml:lang="zh_TW">Tilewright 關卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="tilewright"/>
    <glob pattern="*.level.json" weight="60"/>
  </mime-type>
  <!-- By Tiled's name for it, so that the two agree where both are installed. -->
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
</mime-info>
