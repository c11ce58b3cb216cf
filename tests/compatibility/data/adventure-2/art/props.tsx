<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="80" tileheight="96" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <image width="80" height="80" source="props/house_red.png"/>
 </tile>
 <tile id="1" type="scenery">
  <image width="64" height="64" source="props/house_blue.png"/>
 </tile>
 <tile id="2" type="scenery">
  <image width="80" height="96" source="props/tree.png"/>
 </tile>
 <tile id="3" type="scenery">
  <image width="64" height="64" source="props/arch.png"/>
 </tile>
 <tile id="4" type="scenery">
  <image width="32" height="48" source="props/statue.png"/>
 </tile>
 <tile id="5" type="scenery">
  <image width="32" height="16" source="props/bush.png"/>
 </tile>
 <tile id="6" type="scenery">
  <image width="16" height="48" source="props/street_lamp.png"/>
 </tile>
 <tile id="7" type="scenery">
  <image width="32" height="32" source="props/big_crystal.png"/>
 </tile>
 <tile id="8" type="scenery">
  <image width="32" height="48" source="props/big_mushroom.png"/>
 </tile>
 <tile id="9" type="scenery">
  <image width="32" height="32" source="props/big_coral.png"/>
 </tile>
 <tile id="10" type="scenery">
  <image width="48" height="80" source="props/rose_window.png"/>
 </tile>
 <tile id="11" type="scenery">
  <image width="32" height="32" source="props/well.png"/>
 </tile>
 <tile id="12" type="scenery">
  <image width="48" height="80" source="props/great_lantern_dark.png"/>
 </tile>
 <tile id="13" type="scenery">
  <image width="48" height="80" source="props/great_lantern_lit.png"/>
 </tile>
</tileset>
