package dev.basalt.save.internal.tree;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Decodes a text file as editors save it, and never guesses at a code page. */
final class TypedText {
    private TypedText() {}

    static String decode(ByteBuffer content, String file) {
        ByteBuffer bytes = content.slice();
        Charset charset = charsetOf(bytes);
        CharBuffer chars = CharBuffer.allocate(bytes.remaining());
        CoderResult result = charset.newDecoder().decode(bytes, chars, true);
        String text = chars.flip().toString();
        if (result.isError()) {
            int line = Math.max(1, (int) (text + " ").lines().count());
            throw new BadValue(
                    new Tree(null, Tree.Hint.NONE, new Tree.Place(file, line)),
                    "the text is not valid " + charset.name()
                            + ", so it is cut short or in a code page such as Windows-1252; save it as UTF-8");
        }
        int start = 0;
        while (start < text.length() && text.charAt(start) == '\ufeff') start++;
        // Old Windows tools end a file with Ctrl-Z.
        return text.substring(start, text.endsWith("\032") ? text.length() - 1 : text.length());
    }

    /** With no byte-order mark, the zeros tell: JSON begins with an ASCII character. */
    private static Charset charsetOf(ByteBuffer bytes) {
        int head = 0;
        for (int i = 0; i < Integer.BYTES; i++) head = head << 8 | (i < bytes.limit() ? bytes.get(i) & 0xff : 0x20);
        if (head >>> 16 == 0) return Charset.forName("UTF-32BE");
        if ((head & 0xffff) == 0) return Charset.forName("UTF-32LE");
        if (head >>> 16 == 0xfeff || head >>> 24 == 0) return StandardCharsets.UTF_16BE;
        if (head >>> 16 == 0xfffe || (head >>> 16 & 0xff) == 0) return StandardCharsets.UTF_16LE;
        return StandardCharsets.UTF_8;
    }
}
