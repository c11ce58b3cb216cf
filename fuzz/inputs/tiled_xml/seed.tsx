<tileset name="rock" tilewidth="4" tileheight="4" margin="1" spacing="2" tilecount="4" columns="2" objectalignment="center">
 <tileoffset x="1" y="-1"/><image source="tiles.png" width="12" height="12" trans="ff00ff"/>
 <tile id="1" class="ice"><objectgroup><object id="1" x="0" y="1" width="4" height="3"/></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile>
</tileset>
