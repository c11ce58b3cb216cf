<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crumbling" tilewidth="48" tileheight="16" tilecount="4" columns="1">
 <image source="crumbling.png" width="48" height="64"/>
 <tile id="0" type="crumbling"/>
</tileset>
