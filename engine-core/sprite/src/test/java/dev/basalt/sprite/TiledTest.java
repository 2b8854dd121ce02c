package dev.basalt.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.formats.Inspection;
import dev.basalt.tilemap.MapGrid;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.MapObject;
import dev.basalt.tilemap.Tile;
import dev.basalt.tilemap.TileMapData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.util.zstd.Zstd;

class TiledTest {
    private final Pack pack = Maps.withTiles(new Pack());

    @AfterEach
    void close() {
        pack.close();
    }

    private TileMapData load(String text) {
        return pack.assets.load(Maps.add(pack, text));
    }

    private static MapLayer.Cells cells(TileMapData map) {
        return (MapLayer.Cells) map.layer("a").content();
    }

    private static List<MapObject> objects(TileMapData map) {
        return ((MapLayer.Objects) map.layers().get(map.layers().size() - 1).content()).objects();
    }

    private void refuses(String content, String... words) {
        pack.refuses("tmx", Maps.tmx("width='2' height='1'", content).getBytes(StandardCharsets.UTF_8), words);
    }

    private static String base64(String compression, byte[] raw) throws IOException {
        var out = new ByteArrayOutputStream();
        if (compression.equals("zstd")) {
            ByteBuffer packed = ByteBuffer.allocateDirect(256);
            long size = Zstd.ZSTD_compress(
                    packed, ByteBuffer.allocateDirect(raw.length).put(raw).flip(), 3);
            for (int i = 0; i < size; i++) out.write(packed.get(i));
        } else {
            try (OutputStream to = compression.equals("gzip")
                    ? new GZIPOutputStream(out)
                    : compression.equals("zlib") ? new DeflaterOutputStream(out) : out) {
                to.write(raw);
            }
        }
        return "<layer name='a'><data encoding='base64' compression='" + compression + "'>\n  "
                + Base64.getEncoder().encodeToString(out.toByteArray()) + "\n</data></layer>";
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "csv", "", "zlib", "gzip", "zstd"})
    void everyEncodingGivesTheSameCells(String encoding) throws IOException {
        String layer = switch (encoding) {
            case "xml" -> "<layer name='a'><data><tile/><tile gid='2684354562'/></data></layer>";
            case "csv" -> Maps.layer("", "\n0,\r\n2684354562\n");
            default -> base64(encoding, Ase.fields("dd", 0, 0xa0000002));
        };
        MapLayer.Cells cells = cells(load(Maps.tmx("width='2' height='1'", layer)));
        assertThat(List.of(cells.get(0, 0), cells.get(1, 0))).containsExactly(0, 2 | Tile.FLIP_X | Tile.FLIP_DIAGONAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zlib", "gzip", "zstd"})
    void dataThatUnpacksBeyondItsLayerIsRefused(String compression) throws IOException {
        refuses(base64(compression, new byte[1 << 20]), "line 3");
    }

    @Test
    void jsonHasChunksGroupsClassesAndShapes() {
        TileMapData map = load(Maps.JSON);
        assertThat(List.of(
                        cells(map).get(-17, -1),
                        cells(map).get(-16, -1),
                        cells(map).get(0, 0)))
                .containsExactly(1, 2 | Tile.FLIP_X, 0);
        assertThat(map.layer("a").offsetX()).isEqualTo(6);
        assertThat(map.layer("a").tint().a()).isEqualTo(0.25f);
        assertThat(map.properties().members("deep").integer("n", 0)).isEqualTo(3);
        assertThat(map.properties().members("deep").members("inner").flag("on", false))
                .isTrue();
        assertThat(objects(map).get(0).points())
                .containsExactly(new Vector2f(), new Vector2f(3, 0), new Vector2f(0, 4));
        assertThat(objects(map).get(1).text()).isEqualTo("hi");
    }

    @Test
    void anObjectTakesWhatItLacksFromItsTemplateAndItsTile() {
        pack.put("sets/o.tx", """
                <template><tileset firstgid="11" source="t.tsx"/><object name="made" gid="2147483660" width="9" height="9">
                <properties><property name="a" type="int" value="1"/><property name="b" type="file" value="x.png"/></properties></object></template>""");
        MapObject object = objects(load(Maps.tmx("width='1' height='1'", """
                <objectgroup><object id="4" template="sets/o.tx" x="3" width="20">
                <properties><property name="a" type="int" value="2"/><property name="c">two
                lines</property></properties></object></objectgroup>"""))).get(0);
        assertThat(object)
                .extracting(MapObject::name, MapObject::type, MapObject::cell, MapObject::width, MapObject::height)
                .containsExactly("made", "ramp", 2 | Tile.FLIP_X, 20f, 9f);
        assertThat(object.properties().values())
                .isEqualTo(Map.of("a", 2L, "b", "sets/x.png", "c", "two\nlines", "steep", true));
    }

    @Test
    void tilesAreCutWithMarginAndSpacingAndAnimate() {
        TileMapData map = load(Maps.tmx(
                "width='2' height='1'",
                "<tileset firstgid='9' tilewidth='8' tileheight='6' margin='2' spacing='1'><tileoffset x='3' y='-1'/><image source='sets/tiles.aseprite'/></tileset>"
                        + Maps.layer("", "4,13")));
        assertThat(map.tile(13))
                .extracting(tile -> tile.image().texels(), Tile::place)
                .containsExactly(new PixelRect(11, 9, 8, 6), new PixelRect(3, -7, 8, 6));
        assertThat(LongStream.of(0, 99, 100, 149, 150)
                        .mapToObj(millis -> Objects.requireNonNull(map.tile(4))
                                .imageAt(millis)
                                .texels()
                                .x()))
                .containsExactly(16, 16, 0, 0, 16);
    }

    @Test
    void aTransparentColourIsCleared() {
        pack.put(
                "keyed.aseprite",
                Ase.of(2, 1).cel(0, 0, 0, 2, 0xff00ffff, Ase.RED).bytes());
        var picture = (MapLayer.Picture) load(Maps.tmx(
                        "width='1' height='1'",
                        "<imagelayer name='a'><image source='keyed.aseprite' trans='ff00ff'/></imagelayer>"))
                .layer("a")
                .content();
        assertThat(Pack.pixels(
                        pack.assets.load(Objects.requireNonNull(picture.image()).texture())))
                .containsExactly(0, Ase.RED);
    }

    @ParameterizedTest
    @CsvSource({
        "orientation='isometric',0,24",
        "orientation='staggered',80,8",
        "orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='even',40,24"
    })
    void cellsLieWhereTiledPutsThem(String attributes, float left, float top) {
        MapGrid grid = load(Maps.tmx(attributes + " width='1' height='1' tilewidth='32'", ""))
                .grid();
        assertThat(List.of(grid.left(2, 1), grid.top(2, 1))).containsExactly(left, top);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aMarkedFileWithADoctypeIsKnownByItsContent(String charset) {
        String text = "\ufeff<?xml version='1.0' encoding='UTF-8'?>\r\n<!DOCTYPE map SYSTEM 'missing.dtd'>\r\n"
                + Maps.tmx("width='2' height='1'", Maps.layer("", "1,1"));
        assertThat(Inspection.of(pack.put("level", text.getBytes(Charset.forName(charset))).assets, "level")
                        .factsText())
                .isEqualTo("width=2 height=1 layers=1 tiles=2");
    }

    @Test
    void badMapsSayWhereAndWhat() {
        refuses(Maps.layer("", "1"), "line 3", "has 1 cells", "needs 2");
        refuses(Maps.layer("", "1,x"), "line 3", "not 'x'");
        refuses(
                "<layer><data encoding='base64' compression='lzma'>AA==</data></layer>",
                "'lzma' is none of zlib, gzip, zstd");
        refuses("<layer width='900000' height='900000'><data encoding='csv'>1</data></layer>", "cells in a layer");
        refuses("<layer>", "line 3", "not well-formed XML");
        refuses("<group>".repeat(200), "inside one another");
        refuses("<tileset firstgid='9' source='../up.tsx'/>", "leaves the asset root");
        refuses("<tileset firstgid='9' source='gone.tsx'/>", "gone.tsx");
        refuses("<imagelayer><image source='gone.png'/></imagelayer>", "gone.png is missing");
        refuses(
                Maps.layer("<properties><property name='solid' value='yes'/></properties>", "1,1"),
                "layer 'a'",
                "'solid' must be a bool");
        refuses("<objectgroup><object id='3' x='NaN'/></objectgroup>", "object 3", "x must be a number");
        pack.refuses("tmj", "{\n\"layers\": [".getBytes(StandardCharsets.UTF_8), "line 2", "not well-formed JSON");
        pack.refuses(
                "tmx",
                "<!DOCTYPE map [<!ENTITY e 'x'>]><map>&e;</map>".getBytes(StandardCharsets.UTF_8),
                "not well-formed XML");
    }

    @Test
    void aTileThatHasGoneIsAWarning() {
        Asset<TileMapData> asset = Maps.add(pack, Maps.tmx("width='2' height='1'", Maps.layer("", "1,77")));
        assertThat(pack.assets.load(asset).tile(77)).isNull();
        assertThat(pack.assets.warnings(asset)).singleElement().asString().contains("tile 77");
    }
}
