package dev.basalt.text;

import dev.basalt.text.internal.FontTables;
import java.nio.ByteBuffer;

/** A TrueType or OpenType file whose structure has been checked; of a collection, the first font. */
public final class Typeface {
    private final ByteBuffer bytes;
    private final FontTables tables;

    private Typeface(ByteBuffer bytes, FontTables tables) {
        this.bytes = bytes;
        this.tables = tables;
    }

    /**
     * Copies a font file.
     *
     * @throws dev.basalt.app.BasaltException saying what is wrong with it
     */
    public static Typeface of(ByteBuffer file) {
        FontTables tables = FontTables.read(file);
        ByteBuffer copy = ByteBuffer.allocateDirect(file.remaining());
        return new Typeface(copy.put(file.duplicate()).flip(), tables);
    }

    /** Returns the number of glyphs. */
    public int glyphs() {
        return tables.glyphs();
    }

    /** Returns how many of the font's own units make its size. */
    public int unitsPerEm() {
        return tables.unitsPerEm();
    }

    /** Returns a new read-only view of the file, in native memory. */
    public ByteBuffer bytes() {
        return bytes.asReadOnlyBuffer();
    }
}
