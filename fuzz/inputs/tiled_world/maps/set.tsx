<tileset class="Room" tilewidth="4" tileheight="4"><image source="tiles.png" width="8" height="8"/><tile id="1" type="Spring"/></tileset>
