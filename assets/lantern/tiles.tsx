<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="tiles.aseprite" width="256" height="48"/>
 <tile id="36">
  <properties><property name="oneWay" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="0" y="0" width="16" height="4"/></objectgroup>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="110"/><frame tileid="43" duration="110"/>
   <frame tileid="44" duration="110"/><frame tileid="45" duration="110"/>
  </animation>
 </tile>
</tileset>
