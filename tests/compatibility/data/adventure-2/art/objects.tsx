<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="objects" tilewidth="64" tileheight="80" tilecount="27" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="start">
  <image width="16" height="24" source="objects/start.png"/>
 </tile>
 <tile id="1" type="checkpoint">
  <image width="16" height="32" source="objects/checkpoint.png"/>
 </tile>
 <tile id="2" type="exit">
  <image width="48" height="80" source="objects/exit.png"/>
 </tile>
 <tile id="3" type="coin">
  <image width="16" height="16" source="objects/coin.png"/>
 </tile>
 <tile id="4" type="heart">
  <image width="16" height="16" source="objects/heart.png"/>
 </tile>
 <tile id="5" type="key">
  <image width="16" height="24" source="objects/key.png"/>
 </tile>
 <tile id="6" type="sign">
  <image width="16" height="16" source="objects/sign.png"/>
 </tile>
 <tile id="7" type="npc">
  <image width="24" height="24" source="objects/elder.png"/>
 </tile>
 <tile id="8" type="npc">
  <image width="24" height="24" source="objects/child.png"/>
 </tile>
 <tile id="9" type="npc">
  <image width="24" height="24" source="objects/smith.png"/>
 </tile>
 <tile id="10" type="npc">
  <image width="24" height="24" source="objects/hermit.png"/>
 </tile>
 <tile id="11" type="gate">
  <image width="16" height="48" source="objects/gate.png"/>
 </tile>
 <tile id="12" type="lever">
  <image width="16" height="16" source="objects/lever.png"/>
 </tile>
 <tile id="13" type="plate">
  <image width="16" height="4" source="objects/plate.png"/>
 </tile>
 <tile id="14" type="crate">
  <image width="16" height="16" source="objects/crate.png"/>
 </tile>
 <tile id="15" type="breakable">
  <image width="16" height="16" source="objects/breakable.png"/>
 </tile>
 <tile id="16" type="crumbling">
  <image width="16" height="16" source="objects/crumbling.png"/>
 </tile>
 <tile id="17" type="spring">
  <image width="16" height="16" source="objects/spring.png"/>
 </tile>
 <tile id="18" type="moving platform">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <image width="48" height="8" source="objects/moving_platform.png"/>
 </tile>
 <tile id="19" type="enemy">
  <image width="14" height="12" source="objects/beetle.png"/>
 </tile>
 <tile id="20" type="enemy">
  <properties>
   <property name="flying" type="bool" value="true"/>
  </properties>
  <image width="16" height="12" source="objects/bat.png"/>
 </tile>
 <tile id="21" type="hazard">
  <image width="16" height="16" source="objects/urchin.png"/>
 </tile>
 <tile id="22" type="chaser">
  <image width="16" height="16" source="objects/chaser.png"/>
 </tile>
 <tile id="23" type="flying chaser">
  <image width="16" height="16" source="objects/flying_chaser.png"/>
 </tile>
 <tile id="24" type="hopper">
  <image width="16" height="16" source="objects/hopper.png"/>
 </tile>
 <tile id="25" type="shooter">
  <image width="16" height="16" source="objects/shooter.png"/>
 </tile>
 <tile id="26" type="crab">
  <image width="64" height="40" source="objects/crab.png"/>
 </tile>
</tileset>
