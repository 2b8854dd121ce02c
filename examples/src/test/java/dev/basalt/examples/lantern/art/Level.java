package dev.basalt.examples.lantern.art;

import dev.basalt.tilemap.Tile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays a level out from left to right, and writes it as a Tiled map. Heights count up from the bottom, in tiles. */
final class Level {
    static final String TILESET = """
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
            """;

    private static final int NONE = -1;

    private final int height;
    private final int ground;
    private final List<Integer> tops = new ArrayList<>();
    private final Map<List<Integer>, Integer> planks = new HashMap<>();
    private final Map<List<Integer>, Integer> walls = new HashMap<>();
    private final Map<List<Integer>, Integer> hangings = new HashMap<>();
    private final StringBuilder objects = new StringBuilder();
    private int level;

    /** The first column of the latest stretch, from which things on it are placed. */
    private int from;

    private int nextId = 1;

    Level(int height, int ground, int level) {
        this.height = height;
        this.ground = ground;
        this.level = level;
    }

    /** Ground, so much higher than the last. */
    Level run(int rise, int length) {
        level += rise;
        return stretch(length, level);
    }

    Level gap(int length) {
        return stretch(length, 0);
    }

    /** Planks over nothing. */
    Level bridge(int rise, int length) {
        level += rise;
        return gap(length).ledge(0, 0, length);
    }

    private Level stretch(int length, int top) {
        from = tops.size();
        tops.addAll(Collections.nCopies(length, top));
        return this;
    }

    Level ledge(int along, int up, int length) {
        for (int i = 0; i < length; i++) planks.put(List.of(from + along + i, level + up - 1), Scenery.PLANK);
        return this;
    }

    Level put(String type, int along, int up) {
        return put(type, along, up, "");
    }

    /** An enemy that keeps within so many tiles of its place. */
    Level patrol(String type, int along, int up, int reach) {
        return put(
                type,
                along,
                up,
                "<properties><property name=\"reach\" type=\"float\" value=\"" + reach + "\"/></properties>");
    }

    Level embers(int along, int up, int count) {
        for (int i = 0; i < count; i++) put("ember", along + i, up);
        return this;
    }

    private Level put(String type, int along, int up, String properties) {
        objects.append(String.format(
                Locale.ROOT,
                "  <object id=\"%d\" type=\"%s\" x=\"%d\" y=\"%d\">%s<point/></object>\n",
                nextId++,
                type,
                16 * (from + along) + 8,
                16 * (height - level - up),
                properties));
        return this;
    }

    /** A broken wall behind the stretch, highest in its middle. */
    Level ruin(int along, int length, int tall) {
        for (int i = 0; i < length; i++) {
            int x = from + along + i;
            int top = level + Math.min(tall, 1 + 2 * Math.min(i, length - 1 - i)) - (Picture.noise(x, 1) > 0.7 ? 1 : 0);
            for (int y = 0; y <= top; y++) walls.put(List.of(x, y), y == top ? Scenery.RUIN : wall(x, y));
            if (Picture.noise(x, 2) > 0.72 && top > level + 2) hangings.put(List.of(x, top - 1), Scenery.VINE);
        }
        return this;
    }

    /** A wall behind all that there is so far, with pillars. */
    Level indoors() {
        for (int x = 0; x < tops.size(); x++) {
            int column = x;
            boolean pillar = x % 9 == 0 && walls.keySet().stream().noneMatch(cell -> cell.get(0) == column);
            for (int y = 0; y < height; y++) {
                walls.putIfAbsent(List.of(x, y), wall(x, y));
                if (pillar) {
                    hangings.putIfAbsent(List.of(x, y), Scenery.PILLAR);
                }
            }
        }
        return this;
    }

    Level window(int along, int up) {
        for (int i = 0; i < 6; i++) {
            walls.put(
                    List.of(from + along + i % 2, level + up + i / 2),
                    i < 4 ? NONE : Scenery.ARCH | (i == 5 ? Tile.FLIP_X : 0));
        }
        return this;
    }

    Level sconce(int along) {
        hangings.put(List.of(from + along, level + 2), Scenery.SCONCE);
        return put("sconce", along, 2);
    }

    byte[] tmx() {
        String text = String.format(
                Locale.ROOT,
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="16" tileheight="16" infinite="0">
                 <tileset firstgid="1" source="tiles.tsx"/>
                %s%s%s%s <objectgroup id="5" name="things">
                %s </objectgroup>
                </map>
                """,
                tops.size(),
                height,
                layer(
                        1,
                        "wall",
                        number("depth", -1.25) + number("shadow", 0),
                        (x, y) -> walls.getOrDefault(List.of(x, y), NONE)),
                layer(
                        2,
                        "hangings",
                        number("depth", -1) + number("shadow", 0),
                        (x, y) -> hangings.getOrDefault(List.of(x, y), NONE)),
                layer(3, "plants", number("depth", -0.25), this::plant),
                layer(4, "ground", "<property name=\"solid\" type=\"bool\" value=\"true\"/>", this::terrain),
                objects);
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static int wall(int x, int y) {
        return Scenery.WALL + (int) (3 * Picture.noise(x, y));
    }

    private boolean solid(int x, int y) {
        return Math.max(0, y) < tops.get(Math.max(0, Math.min(tops.size() - 1, x)));
    }

    private int terrain(int x, int y) {
        if (!solid(x, y)) return planks.getOrDefault(List.of(x, y), NONE);
        return ground + (solid(x, y + 1) ? 0 : 1) + (solid(x + 1, y) ? 0 : 2) + (solid(x - 1, y) ? 0 : 8);
    }

    private int plant(int x, int y) {
        if (solid(x, y) || !solid(x, y - 1)) return NONE;
        double roll = Picture.noise(x, 5);
        if (roll > 0.9) return Scenery.MUSHROOMS;
        return ground != Scenery.EARTH || roll < 0.3 ? NONE : Scenery.GRASS + (roll > 0.75 ? 1 : 0);
    }

    private static String number(String name, double value) {
        return "<property name=\"" + name + "\" type=\"float\" value=\"" + value + "\"/>";
    }

    private String layer(int id, String name, String properties, IntBinaryOperator tileAt) {
        String cells = IntStream.range(0, height)
                .mapToObj(row -> IntStream.range(0, tops.size())
                        .mapToObj(x -> Integer.toUnsignedString(tileAt.applyAsInt(x, height - 1 - row) + 1))
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining(",\n"));
        return " <layer id=\"" + id + "\" name=\"" + name + "\" width=\"" + tops.size() + "\" height=\"" + height
                + "\">\n  <properties>" + properties + "</properties>\n  <data encoding=\"csv\">\n" + cells
                + "\n</data>\n </layer>\n";
    }

    /** Each obstacle comes alone first, and then with the others. */
    static Level steps() {
        return new Level(26, Scenery.EARTH, 3)
                .run(0, 26)
                .put("hero", 4, 0)
                .ruin(-2, 11, 5)
                .window(2, 1)
                .put("keeper", 15, 0)
                .ruin(13, 9, 4)
                .sconce(17)
                .run(1, 6)
                .embers(2, 0, 3)
                .run(1, 12)
                .ruin(1, 10, 5)
                .patrol("beetle", 7, 0, 3)
                .ledge(3, 3, 3)
                .embers(3, 3, 3)
                .run(-2, 6)
                .gap(2)
                .embers(0, 2, 2)
                .run(0, 13)
                .put("thorns", 6, 0)
                .embers(6, 3, 1)
                .ruin(2, 10, 3)
                .run(2, 9)
                .put("brazier", 4, 0)
                .gap(3)
                .run(0, 16)
                .ruin(1, 14, 7)
                .window(7, 2)
                .patrol("moth", 9, 1, 3)
                .ledge(2, 3, 2)
                .ledge(6, 5, 4)
                .embers(7, 5, 2)
                .gap(2)
                .bridge(0, 4)
                .embers(1, 1, 2)
                .gap(2)
                .bridge(1, 4)
                .gap(2)
                .run(0, 15)
                .patrol("beetle", 8, 0, 3)
                .ruin(3, 10, 4)
                .sconce(7)
                .run(2, 7)
                .run(-1, 14)
                .put("thorns", 6, 0)
                .put("thorns", 7, 0)
                .ledge(5, 3, 4)
                .embers(6, 3, 2)
                .ruin(1, 12, 6)
                .run(1, 9)
                .put("brazier", 4, 0)
                .gap(2)
                .bridge(0, 14)
                .patrol("moth", 8, 1, 2)
                .embers(3, 2, 2)
                .gap(2)
                .run(1, 18)
                .ruin(1, 16, 6)
                .window(4, 1)
                .window(11, 1)
                .patrol("beetle", 8, 0, 2)
                .patrol("beetle", 13, 0, 2)
                .run(1, 5)
                .run(1, 5)
                .embers(1, 0, 3)
                .run(1, 16)
                .ruin(2, 30, 14)
                .sconce(6)
                .put("door", 10, 0)
                .sconce(14);
    }

    static Level tower() {
        return new Level(44, Scenery.MASONRY, 3)
                .run(0, 15)
                .put("hero", 3, 0)
                .window(7, 2)
                .sconce(11)
                .run(2, 13)
                .patrol("beetle", 7, 0, 3)
                .ledge(4, 3, 3)
                .embers(4, 3, 3)
                .window(8, 3)
                .gap(3)
                .run(1, 13)
                .put("thorns", 6, 0)
                .sconce(3)
                .window(8, 2)
                .run(2, 12)
                .patrol("moth", 7, 1, 2)
                .window(5, 3)
                .gap(2)
                .bridge(1, 4)
                .gap(2)
                .bridge(1, 4)
                .embers(1, 1, 2)
                .window(1, 3)
                .gap(2)
                .run(1, 9)
                .put("brazier", 4, 0)
                .run(2, 22)
                .patrol("beetle", 6, 0, 2)
                .patrol("moth", 15, 1, 3)
                .ledge(5, 3, 3)
                .ledge(10, 5, 3)
                .embers(10, 5, 3)
                .window(15, 2)
                .sconce(9)
                .run(-2, 18)
                .put("thorns", 6, 0)
                .put("thorns", 7, 0)
                .put("thorns", 13, 0)
                .embers(6, 3, 2)
                .window(9, 3)
                .run(2, 4)
                .run(2, 4)
                .run(2, 9)
                .put("brazier", 4, 0)
                .window(6, 2)
                .gap(2)
                .bridge(1, 13)
                .patrol("moth", 7, 1, 2)
                .window(2, 2)
                .window(8, 2)
                .gap(2)
                .bridge(1, 4)
                .embers(1, 1, 2)
                .gap(3)
                .run(0, 20)
                .patrol("beetle", 7, 0, 2)
                .patrol("beetle", 14, 0, 2)
                .sconce(4)
                .window(9, 2)
                .sconce(16)
                .ledge(9, 3, 3)
                .embers(9, 3, 3)
                .run(2, 4)
                .run(2, 8)
                .put("brazier", 4, 0)
                .indoors()
                .run(1, 17)
                .ruin(-6, 12, 5)
                .patrol("moth", 7, 1, 2)
                .patrol("moth", 13, 1, 2)
                .run(1, 3)
                .run(1, 17)
                .put("beacon", 7, 0);
    }
}
