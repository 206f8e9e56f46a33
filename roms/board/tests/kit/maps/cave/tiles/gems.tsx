<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Gems" tilewidth="8" tileheight="8" spacing="1" tilecount="4" columns="2" objectalignment="center">
 <image source="../../spaced-sheet-8x8.png" width="17" height="17"/>
 <tile id="3" type="gem">
  <properties>
   <property name="glows" type="bool" value="true"/>
   <property name="worth" type="int" value="50"/>
  </properties>
 </tile>
</tileset>
