package dev.basalt.ui;

import dev.basalt.input.Key;
import dev.basalt.locale.Message;
import dev.basalt.text.TextStyle;
import dev.basalt.text.internal.Line;
import dev.basalt.text.internal.ShapedText;
import dev.basalt.text.internal.TextLayout;
import dev.basalt.window.Clipboard;
import dev.basalt.window.Cursor;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One line that the player types, with a selection, the clipboard and undo. While it has the focus it takes all keys. */
public final class TextField extends Widget<TextField> {
    private static final float PLACEHOLDER_ALPHA = 0.3f;
    private static final double BLINK_SECONDS = 1.1;

    private final LineEditor editor = new LineEditor();
    private final Caption placeholder = new Caption();
    private @Nullable Supplier<String> source;
    private Consumer<String> listener = value -> {};
    private Consumer<String> submitted = value -> {};
    private @Nullable ShapedText shaped;
    private @Nullable ShapedText hint;
    /** How far the text is moved left to keep the caret in view. */
    private float shift;

    private double touchedAt;

    TextField() {
        super(Role.TEXT_FIELD);
        cursor = Cursor.Shape.TEXT;
    }

    /** Returns its text. */
    public String value() {
        if (source != null && !source.get().equals(editor.text)) editor.reset(source.get());
        return editor.text;
    }

    /** Replaces its text, without telling the listener. */
    public TextField value(String value) {
        source = null;
        editor.reset(value);
        return this;
    }

    /** Sets who hears of the player's changes. */
    public TextField onChange(Consumer<String> changed) {
        listener = changed;
        return this;
    }

    /** Has it show and change a value that lives elsewhere. */
    public TextField bind(Supplier<String> get, Consumer<String> set) {
        source = get;
        return onChange(set);
    }

    /** Sets who gets the text when the player presses Enter. */
    public TextField onSubmit(Consumer<String> action) {
        submitted = action;
        return this;
    }

    /** Sets what it shows faintly while it is empty. */
    public TextField placeholder(String text) {
        placeholder.source = () -> text;
        return this;
    }

    /** Sets what it shows faintly while it is empty, in the player's language. */
    public TextField placeholder(Message message) {
        placeholder.source = () -> message;
        return this;
    }

    /** Limits how many code points the player may enter; 1,000 at first. */
    public TextField maxLength(int codePoints) {
        if (codePoints < 0) throw new IllegalArgumentException("A length must be 0 or more, not " + codePoints);
        editor.maxLength = codePoints;
        return this;
    }

    @Override
    void update(Ui ui) {
        TextStyle look = textStyle.wrap(false).maxLines(1).ellipsis(false).align(TextStyle.Align.START);
        float before = contentHeight(0);
        shaped = ui.typesetter.shape(value(), look, shaped);
        hint = ui.typesetter.shape(placeholder.words(ui.localizer), look, hint);
        if (contentHeight(0) != before) relayout();
    }

    @Override
    float contentHeight(float widthLimit) {
        return shaped == null ? 0 : layout().height();
    }

    @Override
    boolean interactive() {
        return true;
    }

    @Override
    void drag(float atX, float atY, boolean began) {
        editor.moveTo(line().indexAt(atX - textLeft()), !began || ui().keys.shift());
        touchedAt = ui().time().seconds();
    }

    void type(int codePoint) {
        edit(() -> editor.replace(Character.toString(codePoint)));
    }

    /** Answers a key, with Control or Command as {@code command}, and Shift as {@code selecting}. */
    void key(Key key, boolean command, boolean selecting) {
        edit(() -> {
            switch (key) {
                case LEFT, RIGHT -> step((key == Key.RIGHT) != line().rightToLeft(), command, selecting);
                case HOME -> editor.moveTo(0, selecting);
                case END -> editor.moveTo(editor.text.length(), selecting);
                case BACKSPACE -> editor.delete(false, command);
                case DELETE -> editor.delete(true, command);
                default -> {
                    if (command) command(key, selecting);
                }
            }
        });
        if (key == Key.ENTER || key == Key.KEYPAD_ENTER) submitted.accept(editor.text);
    }

    private void step(boolean forward, boolean word, boolean selecting) {
        int edge = forward ? Math.max(editor.caret, editor.anchor) : Math.min(editor.caret, editor.anchor);
        boolean collapses = editor.caret != editor.anchor && !selecting && !word;
        editor.moveTo(collapses ? edge : editor.neighbour(forward, word), selecting);
    }

    private void command(Key key, boolean shifted) {
        Clipboard clipboard = ui().window().clipboard();
        switch (key) {
            case A -> {
                editor.anchor = 0;
                editor.caret = editor.text.length();
            }
            case C, X -> {
                if (editor.caret != editor.anchor) clipboard.write(editor.selection());
                if (key == Key.X) editor.replace("");
            }
            case V -> editor.replace(clipboard.read());
            case Z -> editor.undo(shifted);
            case Y -> editor.undo(true);
            default -> {}
        }
    }

    private void edit(Runnable change) {
        String before = value();
        touchedAt = ui().time().seconds();
        change.run();
        if (!editor.text.equals(before)) listener.accept(editor.text);
    }

    @Override
    void paint(Painter painter, float left, float top, WidgetState state) {
        Ui ui = ui();
        Edges inset = insets();
        TextLayout layout = layout();
        Line line = line();
        boolean editing = ui.focused() == this;
        float room = w - inset.across(), inner = left + inset.left(ui.mirrored), caretWidth = 1;
        followCaret(room - caretWidth, editing);
        float from = left + textLeft(), textTop = top + ui.viewport.snap((h - layout.height()) / 2);
        painter.pushClip(inner - caretWidth, top, room + 2 * caretWidth, h);
        Paint selected = theme.style(Role.SELECTION).paintIn(state);
        for (Line.Cell cell : editing ? line.cells() : List.<Line.Cell>of()) {
            if (cell.start() < Math.min(editor.caret, editor.anchor)) continue;
            if (cell.end() > Math.max(editor.caret, editor.anchor)) continue;
            painter.fill(selected, from + cell.left(), textTop, cell.right() - cell.left(), layout.height());
        }
        painter.text(layout, textStyle, from, textTop, layout.width(), Integer.MAX_VALUE);
        if (editor.text.isEmpty() && hint != null) {
            float alphaBefore = painter.alpha;
            painter.alpha *= textStyle.color().g() > 0.2f ? PLACEHOLDER_ALPHA : 1 - PLACEHOLDER_ALPHA;
            painter.text(hint.layout(room), textStyle, inner, textTop, room, Integer.MAX_VALUE);
            painter.alpha = alphaBefore;
        }
        if (editing && (ui.time().seconds() - touchedAt) % BLINK_SECONDS < BLINK_SECONDS / 2) {
            float caret = ui.viewport.snap(from + line.caretX(editor.caret));
            painter.fill(Paint.color(textStyle.color()), caret, textTop, caretWidth, layout.height());
        }
        painter.popClip();
    }

    private void followCaret(float room, boolean editing) {
        float caret = line().caretX(editing ? editor.caret : 0);
        shift = Math.max(caret - room, Math.min(caret, shift));
        shift = Math.max(0, Math.min(shift, layout().width() - room));
    }

    /** Returns where the line's left end lies in the field. */
    private float textLeft() {
        float spare = w - insets().across() - layout().width();
        float indent = line().rightToLeft() ? Math.max(0, spare) : 0;
        return ui().viewport.snap(insets().left(ui().mirrored) + indent - shift);
    }

    private TextLayout layout() {
        return Objects.requireNonNull(shaped).layout(Float.POSITIVE_INFINITY);
    }

    private Line line() {
        return layout().lines().get(0);
    }
}
