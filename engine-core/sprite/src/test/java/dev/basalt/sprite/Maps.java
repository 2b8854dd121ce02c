package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.tilemap.TileMapData;

/** Small maps for tests. */
final class Maps {
    /** Four tiles of 16 pixels. The second has a triangle that rises to the right, and the third a thin one-way top. */
    static final String TILESET = """
            <tileset name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
             <image source="tiles.aseprite"/>
             <tile id="1" type="ramp"><properties><property name="steep" type="bool" value="true"/></properties>
              <objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
             <tile id="2"><properties><property name="oneWay" type="bool" value="true"/></properties>
              <objectgroup><object x="0" y="0" width="16" height="4"/></objectgroup></tile>
             <tile id="3"><animation><frame tileid="3" duration="100"/><frame tileid="0" duration="50"/></animation></tile>
            </tileset>""";

    static final String SOLID = "<properties><property name='solid' type='bool' value='true'/></properties>";

    static final String JSON = """
            {"type":"map","orientation":"orthogonal","width":2,"height":1,"tilewidth":16,"tileheight":16,"infinite":true,
             "tilesets":[{"firstgid":1,"source":"sets/t.tsx"}],
             "properties":[{"name":"deep","type":"class","value":{"n":3,"inner":{"on":true}}}],
             "layers":[{"type":"group","offsetx":5,"opacity":0.5,"layers":[
               {"type":"tilelayer","name":"a","offsetx":1,"opacity":0.5,"chunks":[{"x":-17,"y":-1,"width":2,"height":1,"data":[1,2147483650]}]}]},
              {"type":"objectgroup","objects":[{"id":7,"x":1,"y":2,"polygon":[{"x":0,"y":0},{"x":3,"y":0},{"x":0,"y":4}]},
               {"id":8,"x":0,"y":3,"text":{"text":"hi"}}]}]}""";

    private Maps() {}

    static Pack withTiles(Pack pack) {
        return pack.put("sets/t.tsx", TILESET)
                .put("sets/tiles.aseprite", Ase.of(32, 32).bytes());
    }

    static String tmx(String attributes, String content) {
        return "<map " + attributes + (attributes.contains("tilewidth") ? "" : " tilewidth='16'")
                + " tileheight='16'>\n<tileset firstgid='1' source='sets/t.tsx'/>\n" + content + "</map>";
    }

    static String layer(String properties, String csv) {
        return "<layer name='a'>" + properties + "<data encoding='csv'>" + csv + "</data></layer>";
    }

    static Asset<TileMapData> add(Pack pack, String text) {
        String path = "map" + text.hashCode() + ".tmx";
        withTiles(pack).put(path, text);
        return TileMapData.asset(path);
    }
}
