package dev.basalt.text.internal;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Resource;
import dev.basalt.text.TextStyle;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shapes text in the player's language. It loads no library until it is first asked to. */
@Resource(local = true)
public final class Typesetter implements AutoCloseable {
    final Faces faces;

    private Locale locale = Locale.ENGLISH;
    private boolean rightToLeft;
    private @Nullable BreakIterator lines;
    private @Nullable BreakIterator graphemes;
    private int revision;

    public Typesetter(AssetManager assets) {
        faces = new Faces(assets);
    }

    /** Begins a frame. The language tunes line breaks and glyph forms, and directs text that has no letters. */
    public void refresh(Locale language, boolean isRightToLeft) {
        if (faces.refresh()) revision++;
        if (language.equals(locale) && isRightToLeft == rightToLeft) return;
        locale = language;
        rightToLeft = isRightToLeft;
        lines = null;
        revision++;
    }

    /** Returns a number that changes when all that was shaped earlier is void. */
    public int revision() {
        return revision;
    }

    /** Returns {@code known} if it is this text in this style and still good, and otherwise shapes the text. */
    public ShapedText shape(String text, TextStyle style, @Nullable ShapedText known) {
        boolean good =
                known != null && known.revision == revision && known.text.equals(text) && known.style.equals(style);
        return known != null && good ? known : new ShapedText(this, text, style);
    }

    /** Hands the glyph images that have been made since the last call to the renderer. */
    public void publish() {
        faces.publish();
    }

    /** Returns a shared iterator over the user-perceived characters of a text. */
    public BreakIterator graphemes(String text) {
        if (graphemes == null) graphemes = BreakIterator.getCharacterInstance(ULocale.ROOT);
        graphemes.setText(text);
        return graphemes;
    }

    BreakIterator lineBreaks(String text) {
        if (lines == null) lines = BreakIterator.getLineInstance(locale);
        lines.setText(text);
        return lines;
    }

    String language() {
        return locale.toLanguageTag();
    }

    boolean rightToLeft() {
        return rightToLeft;
    }

    @Override
    public void close() {
        faces.close();
    }
}
