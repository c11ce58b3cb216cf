<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lift" tilewidth="48" tileheight="12" tilecount="1" columns="1">
 <image source="lift.png" width="48" height="12"/>
 <tile id="0" type="lift">
  <properties>
   <property name="ease" type="bool" value="true"/>
   <property name="one_way" type="bool" value="true"/>
   <property name="pause" type="float" value="0.5"/>
  </properties>
 </tile>
</tileset>
