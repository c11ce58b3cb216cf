<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="16" tileheight="16" tilecount="20" columns="5">
 <image source="things.png" width="80" height="64"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="5" duration="180"/>
   <frame tileid="10" duration="180"/>
   <frame tileid="15" duration="180"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="180"/>
   <frame tileid="6" duration="180"/>
   <frame tileid="11" duration="180"/>
   <frame tileid="16" duration="180"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="180"/>
   <frame tileid="7" duration="180"/>
   <frame tileid="12" duration="180"/>
   <frame tileid="17" duration="180"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="180"/>
   <frame tileid="8" duration="180"/>
   <frame tileid="13" duration="180"/>
   <frame tileid="18" duration="180"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="14" duration="180"/>
   <frame tileid="19" duration="180"/>
  </animation>
 </tile>
</tileset>
