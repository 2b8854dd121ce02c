package dev.basalt.text.internal;

import dev.basalt.app.BasaltException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a font's table directory says, read in Java so that native code only gets a file whose tables lie within it. */
public record FontTables(int glyphs, int unitsPerEm) {
    private static final int MAX_BYTES = 256 << 20;
    private static final int MAX_TABLES = 256;
    private static final int HEAD_MAGIC = 0x5f0f3cf5;
    private static final Set<String> SINGLE = Set.of("\0\1\0\0", "true", "OTTO");

    static boolean isFont(ByteBuffer content) {
        if (content.remaining() < 16) return false;
        ByteBuffer file = content.slice();
        // "true" could begin a text file, but no text holds the zero that a count of tables begins with.
        return (SINGLE.contains(tag(file, 0)) || tag(file, 0).equals("ttcf")) && file.get(4) == 0;
    }

    public static FontTables read(ByteBuffer content) {
        ByteBuffer file = content.slice();
        if (file.limit() >= 4 && tag(file, 0).startsWith("wOF")) {
            throw new BasaltException("this is a web font (WOFF); convert it to TrueType or OpenType");
        }
        if (!isFont(file)) throw new BasaltException("this is not a TrueType or OpenType font");
        if (file.limit() > MAX_BYTES) throw new BasaltException("a font may have at most 256 MiB");
        long start = tag(file, 0).equals("ttcf") ? unsigned(file, 12) : 0;
        within(file, "the font's header", start, 12);
        int count = file.getChar((int) start + 4);
        if (count > MAX_TABLES) {
            throw new BasaltException("the font claims " + count + " tables, over the limit of " + MAX_TABLES);
        }
        within(file, "the list of tables", start + 12, 16L * count);
        Map<String, ByteBuffer> tables = new HashMap<>();
        for (int i = 0; i < count; i++) {
            int entry = (int) start + 12 + 16 * i;
            long offset = unsigned(file, entry + 8), length = unsigned(file, entry + 12);
            within(file, "the table " + tag(file, entry).replaceAll("[^ -~]", "?"), offset, length);
            tables.putIfAbsent(tag(file, entry), file.slice((int) offset, (int) length));
        }
        if (Stream.of("glyf", "CFF ", "CFF2").noneMatch(tables::containsKey)) {
            throw new BasaltException("the font has no outlines; fonts of bitmaps alone are not read");
        }
        table(tables, "cmap", 4);
        table(tables, "hhea", 36);
        table(tables, "hmtx", 4);
        ByteBuffer head = table(tables, "head", 54);
        int glyphs = table(tables, "maxp", 6).getChar(4), unitsPerEm = head.getChar(18);
        if (head.getInt(12) != HEAD_MAGIC || unitsPerEm < 16 || unitsPerEm > 16_384 || glyphs == 0) {
            throw new BasaltException(
                    "the font's header is damaged (" + glyphs + " glyphs, " + unitsPerEm + " units per em)");
        }
        return new FontTables(glyphs, unitsPerEm);
    }

    private static ByteBuffer table(Map<String, ByteBuffer> tables, String name, int leastBytes) {
        ByteBuffer table = tables.get(name);
        if (table == null || table.limit() < leastBytes) {
            throw new BasaltException("the font's table " + name + " is " + (table == null ? "missing" : "too short"));
        }
        return table;
    }

    private static void within(ByteBuffer file, String what, long offset, long length) {
        if (offset + length > file.limit()) {
            throw new BasaltException(what + " ends at byte " + (offset + length) + " of " + file.limit()
                    + ", so the file is cut short or damaged");
        }
    }

    private static long unsigned(ByteBuffer file, int at) {
        return Integer.toUnsignedLong(file.getInt(at));
    }

    private static String tag(ByteBuffer file, int at) {
        return StandardCharsets.ISO_8859_1.decode(file.slice(at, 4)).toString();
    }
}
