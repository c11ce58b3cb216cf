<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="448" columns="16">
 <image source="tiles.png" width="256" height="448"/>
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
 <tile id="12" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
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
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="77" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="105" type="solid"/>
 <tile id="106" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="108" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="112" type="solid"/>
 <tile id="113" type="solid"/>
 <tile id="114" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
 <tile id="117" type="solid"/>
 <tile id="118" type="solid"/>
 <tile id="119" type="solid"/>
 <tile id="120" type="solid"/>
 <tile id="121" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="125" type="solid"/>
 <tile id="126" type="solid"/>
 <tile id="127" type="solid"/>
 <tile id="128" type="solid"/>
 <tile id="129" type="solid"/>
 <tile id="130" type="solid"/>
 <tile id="131" type="solid"/>
 <tile id="132" type="solid"/>
 <tile id="133" type="solid"/>
 <tile id="134" type="solid"/>
 <tile id="135" type="solid"/>
 <tile id="136" type="solid"/>
 <tile id="137" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="141" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="142" type="solid"/>
 <tile id="143" type="solid"/>
 <tile id="144" type="solid"/>
 <tile id="145" type="solid"/>
 <tile id="146" type="solid"/>
 <tile id="147" type="solid"/>
 <tile id="148" type="solid"/>
 <tile id="149" type="solid"/>
 <tile id="150" type="solid"/>
 <tile id="151" type="solid"/>
 <tile id="152" type="solid"/>
 <tile id="153" type="solid"/>
 <tile id="154" type="solid"/>
 <tile id="155" type="solid"/>
 <tile id="156" type="solid"/>
 <tile id="157" type="solid"/>
 <tile id="158" type="solid"/>
 <tile id="159" type="solid"/>
 <tile id="160" type="solid"/>
 <tile id="161" type="solid"/>
 <tile id="162" type="solid"/>
 <tile id="163" type="solid"/>
 <tile id="164" type="solid"/>
 <tile id="165" type="solid"/>
 <tile id="166" type="solid"/>
 <tile id="167" type="solid"/>
 <tile id="168" type="solid"/>
 <tile id="169" type="solid"/>
 <tile id="170" type="solid"/>
 <tile id="171" type="solid"/>
 <tile id="172" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="173" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="174" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="175" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="176" type="solid"/>
 <tile id="177" type="solid"/>
 <tile id="178" type="solid"/>
 <tile id="179" type="solid"/>
 <tile id="180" type="solid"/>
 <tile id="181" type="solid"/>
 <tile id="182" type="solid"/>
 <tile id="183" type="solid"/>
 <tile id="184" type="solid"/>
 <tile id="185" type="solid"/>
 <tile id="186" type="solid"/>
 <tile id="188" type="solid"/>
 <tile id="189" type="solid"/>
 <tile id="190" type="solid"/>
 <tile id="191" type="solid"/>
 <tile id="192" type="solid"/>
 <tile id="193" type="solid"/>
 <tile id="194" type="solid"/>
 <tile id="195" type="solid"/>
 <tile id="196" type="solid"/>
 <tile id="197" type="solid"/>
 <tile id="198" type="solid"/>
 <tile id="199" type="solid"/>
 <tile id="200" type="solid"/>
 <tile id="201" type="solid"/>
 <tile id="202" type="solid"/>
 <tile id="203" type="solid"/>
 <tile id="204" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="205" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="206" type="solid"/>
 <tile id="207" type="solid"/>
 <tile id="208" type="solid"/>
 <tile id="209" type="solid"/>
 <tile id="210" type="solid"/>
 <tile id="211" type="solid"/>
 <tile id="212" type="solid"/>
 <tile id="213" type="solid"/>
 <tile id="214" type="solid"/>
 <tile id="215" type="solid"/>
 <tile id="216" type="solid"/>
 <tile id="217" type="solid"/>
 <tile id="218" type="solid"/>
 <tile id="219" type="solid"/>
 <tile id="220" type="solid"/>
 <tile id="221" type="solid"/>
 <tile id="222" type="solid"/>
 <tile id="223" type="solid"/>
 <tile id="224" type="solid"/>
 <tile id="225" type="solid"/>
 <tile id="226" type="solid"/>
 <tile id="227" type="solid"/>
 <tile id="228" type="solid"/>
 <tile id="229" type="solid"/>
 <tile id="230" type="solid"/>
 <tile id="231" type="solid"/>
 <tile id="232" type="solid"/>
 <tile id="233" type="solid"/>
 <tile id="234" type="solid"/>
 <tile id="235" type="solid"/>
 <tile id="236" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="237" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="238" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="239" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="240" type="solid"/>
 <tile id="241" type="solid"/>
 <tile id="242" type="solid"/>
 <tile id="243" type="solid"/>
 <tile id="244" type="solid"/>
 <tile id="245" type="solid"/>
 <tile id="246" type="solid"/>
 <tile id="247" type="solid"/>
 <tile id="248" type="solid"/>
 <tile id="249" type="solid"/>
 <tile id="250" type="solid"/>
 <tile id="252" type="solid"/>
 <tile id="253" type="solid"/>
 <tile id="254" type="solid"/>
 <tile id="255" type="solid"/>
 <tile id="256" type="solid"/>
 <tile id="257" type="solid"/>
 <tile id="258" type="solid"/>
 <tile id="259" type="solid"/>
 <tile id="260" type="solid"/>
 <tile id="261" type="solid"/>
 <tile id="262" type="solid"/>
 <tile id="263" type="solid"/>
 <tile id="264" type="solid"/>
 <tile id="265" type="solid"/>
 <tile id="266" type="solid"/>
 <tile id="267" type="solid"/>
 <tile id="268" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="269" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="270" type="solid"/>
 <tile id="271" type="solid"/>
 <tile id="272" type="solid"/>
 <tile id="273" type="solid"/>
 <tile id="274" type="solid"/>
 <tile id="275" type="solid"/>
 <tile id="276" type="solid"/>
 <tile id="277" type="solid"/>
 <tile id="278" type="solid"/>
 <tile id="279" type="solid"/>
 <tile id="280" type="solid"/>
 <tile id="281" type="solid"/>
 <tile id="282" type="solid"/>
 <tile id="283" type="solid"/>
 <tile id="284" type="solid"/>
 <tile id="285" type="solid"/>
 <tile id="286" type="solid"/>
 <tile id="287" type="solid"/>
 <tile id="288" type="solid"/>
 <tile id="289" type="solid"/>
 <tile id="290" type="solid"/>
 <tile id="291" type="solid"/>
 <tile id="292" type="solid"/>
 <tile id="293" type="solid"/>
 <tile id="294" type="solid"/>
 <tile id="295" type="solid"/>
 <tile id="296" type="solid"/>
 <tile id="297" type="solid"/>
 <tile id="298" type="solid"/>
 <tile id="299" type="solid"/>
 <tile id="300" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="301" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="302" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="303" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="304" type="solid"/>
 <tile id="305" type="solid"/>
 <tile id="306" type="solid"/>
 <tile id="307" type="solid"/>
 <tile id="308" type="solid"/>
 <tile id="309" type="solid"/>
 <tile id="310" type="solid"/>
 <tile id="311" type="solid"/>
 <tile id="312" type="solid"/>
 <tile id="313" type="solid"/>
 <tile id="314" type="solid"/>
 <tile id="316" type="solid"/>
 <tile id="317" type="solid"/>
 <tile id="318" type="solid"/>
 <tile id="319" type="solid"/>
 <tile id="320" type="coin">
  <animation>
   <frame tileid="320" duration="260"/>
   <frame tileid="321" duration="110"/>
   <frame tileid="322" duration="110"/>
   <frame tileid="323" duration="110"/>
  </animation>
 </tile>
 <tile id="324" type="spike">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="6"/>
  </objectgroup>
 </tile>
 <tile id="325" type="one way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="326" type="one way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="327" type="one way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="331" duration="180"/>
   <frame tileid="332" duration="180"/>
   <frame tileid="333" duration="180"/>
   <frame tileid="334" duration="180"/>
  </animation>
 </tile>
 <tile id="336" type="enemy">
  <animation>
   <frame tileid="336" duration="160"/>
   <frame tileid="337" duration="160"/>
  </animation>
 </tile>
 <tile id="338" type="enemy">
  <properties>
   <property name="stompable" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="338" duration="200"/>
   <frame tileid="339" duration="200"/>
  </animation>
 </tile>
 <tile id="340" type="enemy">
  <properties>
   <property name="flying" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="340" duration="110"/>
   <frame tileid="341" duration="80"/>
   <frame tileid="342" duration="110"/>
   <frame tileid="341" duration="80"/>
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="120"/>
   <frame tileid="344" duration="120"/>
   <frame tileid="345" duration="120"/>
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="300"/>
   <frame tileid="347" duration="300"/>
   <frame tileid="348" duration="300"/>
   <frame tileid="349" duration="300"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Meadow" type="mixed" tile="1">
   <wangcolor name="Meadow" color="#7fd14f" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="8" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="20" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="21" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="22" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="37" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="41" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="43" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="52" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="53" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="55" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="Autumn" type="mixed" tile="65">
   <wangcolor name="Autumn" color="#fbbf3a" tile="-1" probability="1"/>
   <wangtile tileid="64" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="65" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="68" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="72" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="73" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="74" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="80" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="82" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="83" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="84" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="85" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="86" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="87" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="88" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="90" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="96" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="97" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="99" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="101" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="102" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="103" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="105" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="106" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="107" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="112" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="113" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="117" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="118" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="119" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="120" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="122" wangid="1,1,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="Moss" type="mixed" tile="129">
   <wangcolor name="Moss" color="#4fa8a0" tile="-1" probability="1"/>
   <wangtile tileid="128" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="129" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="131" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="132" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="134" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="136" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="137" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="138" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="144" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="146" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="148" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="149" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="150" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="151" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="152" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="153" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="154" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="160" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="162" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="163" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="165" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="166" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="167" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="169" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="170" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="171" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="176" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="177" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="180" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="181" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="182" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="184" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="186" wangid="1,1,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="Brick" type="mixed" tile="193">
   <wangcolor name="Brick" color="#9daac4" tile="-1" probability="1"/>
   <wangtile tileid="192" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="193" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="195" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="196" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="198" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="200" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="201" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="202" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="203" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="208" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="210" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="211" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="212" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="213" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="214" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="215" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="216" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="217" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="218" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="219" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="224" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="225" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="227" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="228" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="229" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="230" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="231" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="233" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="234" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="235" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="240" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="241" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="244" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="245" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="246" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="247" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="248" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="Snow" type="mixed" tile="257">
   <wangcolor name="Snow" color="#c9effb" tile="-1" probability="1"/>
   <wangtile tileid="256" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="257" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="258" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="259" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="260" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="261" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="262" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="263" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="264" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="265" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="266" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="267" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="272" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="273" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="274" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="275" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="276" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="277" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="278" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="279" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="280" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="281" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="282" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="283" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="288" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="289" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="290" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="291" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="292" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="293" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="294" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="295" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="296" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="297" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="298" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="299" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="304" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="305" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="306" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="308" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="309" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="310" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="311" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="312" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="313" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,0"/>
  </wangset>
 </wangsets>
</tileset>
