<?xml version="1.0" encoding="UTF-8"?>
<!-- <map> is only mentioned here. -->
<TextureAtlas imagePath="page.png">
  <SubTexture name="turned" x="0" y="0" width="3" height="2" rotated="true"/>
  <SubTexture name="金币 &amp; gem" x="2.0" y="0" width="1" height="1" frameX="-1" frameY="0" frameWidth="2" frameHeight="2" pivotX="0.5" pivotY="2"/>
  <SubTexture name="nothing" x="0" y="0" width="0" height="0" frameWidth="2" frameHeight="1"/>
</TextureAtlas>
