<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ruins" tilewidth="16" tileheight="16" tilecount="136" columns="8">
 <image source="ruins.png" width="128" height="272"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="scenery"/>
 <tile id="39" type="scenery"/>
 <tile id="40" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="one way"/>
 <tile id="49" type="one way"/>
 <tile id="50" type="one way"/>
 <tile id="51" type="one way"/>
 <tile id="52" type="ladder"/>
 <tile id="53" type="ladder"/>
 <tile id="54" type="lava">
  <animation>
   <frame tileid="54" duration="200"/>
   <frame tileid="128" duration="200"/>
   <frame tileid="129" duration="200"/>
   <frame tileid="130" duration="200"/>
  </animation>
 </tile>
 <tile id="55" type="lava"/>
 <tile id="56" type="spike"/>
 <tile id="57" type="spike"/>
 <tile id="58" type="spike"/>
 <tile id="59" type="spike"/>
 <tile id="60" type="scenery"/>
 <tile id="61" type="scenery"/>
 <tile id="62" type="scenery"/>
 <tile id="63" type="scenery"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="scenery"/>
 <tile id="69" type="scenery"/>
 <tile id="70" type="scenery"/>
 <tile id="71" type="scenery"/>
 <tile id="72" type="scenery"/>
 <tile id="73" type="scenery"/>
 <tile id="74" type="scenery"/>
 <tile id="75" type="scenery"/>
 <tile id="76" type="scenery"/>
 <tile id="77" type="scenery"/>
 <tile id="78" type="scenery"/>
 <tile id="79" type="scenery"/>
 <tile id="80" type="scenery"/>
 <tile id="81" type="scenery"/>
 <tile id="82" type="scenery"/>
 <tile id="83" type="scenery"/>
 <tile id="84" type="scenery"/>
 <tile id="85" type="scenery"/>
 <tile id="86" type="scenery"/>
 <tile id="87" type="scenery"/>
 <tile id="88" type="scenery"/>
 <tile id="89" type="scenery"/>
 <tile id="90" type="scenery"/>
 <tile id="91" type="scenery"/>
 <tile id="92" type="scenery"/>
 <tile id="93" type="scenery"/>
 <tile id="94" type="scenery"/>
 <tile id="95" type="scenery"/>
 <tile id="96" type="scenery"/>
 <tile id="97" type="scenery"/>
 <tile id="98" type="scenery"/>
 <tile id="99" type="scenery"/>
 <tile id="100" type="scenery"/>
 <tile id="101" type="scenery"/>
 <tile id="102" type="scenery"/>
 <tile id="103" type="scenery"/>
 <tile id="104" type="torch">
  <animation>
   <frame tileid="104" duration="110"/>
   <frame tileid="105" duration="110"/>
   <frame tileid="106" duration="110"/>
   <frame tileid="107" duration="110"/>
  </animation>
 </tile>
 <tile id="105" type="scenery"/>
 <tile id="106" type="scenery"/>
 <tile id="107" type="scenery"/>
 <tile id="108" type="scenery"/>
 <tile id="109" type="scenery"/>
 <tile id="110" type="scenery"/>
 <tile id="111" type="scenery"/>
 <tile id="112" type="scenery"/>
 <tile id="113" type="scenery"/>
 <tile id="114" type="scenery"/>
 <tile id="115" type="scenery"/>
 <tile id="116" type="scenery"/>
 <tile id="117" type="scenery"/>
 <tile id="118" type="scenery"/>
 <tile id="119" type="scenery"/>
 <tile id="120" type="scenery"/>
 <tile id="121" type="scenery"/>
 <tile id="122" type="scenery"/>
 <tile id="123" type="scenery"/>
 <tile id="124" type="scenery">
  <animation>
   <frame tileid="124" duration="120"/>
   <frame tileid="125" duration="120"/>
   <frame tileid="126" duration="120"/>
   <frame tileid="127" duration="120"/>
  </animation>
 </tile>
 <tile id="125" type="scenery"/>
 <tile id="126" type="scenery"/>
 <tile id="127" type="scenery"/>
 <tile id="128" type="lava"/>
 <tile id="129" type="lava"/>
 <tile id="130" type="lava"/>
 <wangsets>
  <wangset name="Ground" type="edge" tile="15">
   <wangcolor name="Ground" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="2" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="12" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="29" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="30" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="Back wall" type="edge" tile="87">
   <wangcolor name="Back wall" color="#0080ff" tile="-1" probability="1"/>
   <wangtile tileid="72" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="73" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="74" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="76" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="77" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="78" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="79" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="83" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="85" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
