package dev.basalt.ui;

import dev.basalt.locale.Message;
import dev.basalt.text.TextStyle;
import dev.basalt.text.internal.ShapedText;
import dev.basalt.text.internal.TextLayout;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Text. It has no markup: every character is shown as it is. */
public final class Label extends Widget<Label> {
    private final Caption caption = new Caption();
    private UnaryOperator<TextStyle> change = UnaryOperator.identity();
    private @Nullable TextStyle inherited;
    private TextStyle look = TextStyle.DEFAULT;
    private IntSupplier revealed = () -> Integer.MAX_VALUE;
    private @Nullable ShapedText shaped;

    Label() {
        super(Role.LABEL);
    }

    /** Shows a string. */
    public Label text(String text) {
        return text(() -> text);
    }

    /** Shows a message in the player's language. */
    public Label text(Message message) {
        return text(() -> message);
    }

    /** Shows whatever a supplier gives: a message in the player's language, and anything else as its string. */
    public Label text(Supplier<?> source) {
        caption.source = source;
        return this;
    }

    /** Returns the words that it shows. It must be in a {@link Ui}. */
    public String text() {
        return caption.words(ui().localizer);
    }

    /** Changes the text style that it inherits, in place of any earlier change. */
    public Label textStyle(UnaryOperator<TextStyle> changed) {
        change = changed;
        inherited = null;
        return this;
    }

    /** Draws only so many characters, each in its final place, as for dialogue that is typed out. */
    public Label reveal(IntSupplier characters) {
        revealed = characters;
        return this;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A new object is the sign that the style was worked out again.
    void update(Ui ui) {
        if (inherited != textStyle) look = change.apply(textStyle);
        inherited = textStyle;
        ShapedText now = ui.typesetter.shape(caption.words(ui.localizer), look, shaped);
        if (now != shaped) relayout();
        shaped = now;
    }

    @Override
    float contentWidth(float limit) {
        return shaped == null ? 0 : Math.min(limit, shaped.layout(limit).width());
    }

    @Override
    float contentHeight(float widthLimit) {
        return shaped == null ? 0 : shaped.layout(widthLimit).height();
    }

    @Override
    void paint(Painter painter, float left, float top, WidgetState state) {
        if (shaped == null) return;
        Ui ui = ui();
        Edges inset = insets();
        float width = w - inset.across(), height = h - inset.down();
        TextLayout layout = shaped.layout(width);
        boolean overflows = layout.width() > width + 0.5f || layout.height() > height + 0.5f;
        if (overflows) painter.pushClip(left, top, w, h);
        float below = ui.viewport.snap(Math.max(0, height - layout.height()) / 2);
        painter.text(
                layout, look, left + inset.left(ui.mirrored), top + inset.top() + below, width, revealed.getAsInt());
        if (overflows) painter.popClip();
    }
}
