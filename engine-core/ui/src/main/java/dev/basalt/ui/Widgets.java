package dev.basalt.ui;

import dev.basalt.locale.Message;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * Makes widgets. Import the methods statically.
 *
 * <pre>{@code
 * ui.open(dialog(
 *         title(Texts.PAUSED),
 *         toggle(Texts.VSYNC).bind(window::vsync, window::vsync),
 *         button(Texts.QUIT, app::quit)));
 * }</pre>
 */
public final class Widgets {
    private Widgets() {}

    /** Returns a column with no background. */
    public static Panel column(Widget<?>... children) {
        return new Panel(Role.PLAIN, false).add(children);
    }

    /** Returns a row with no background. It runs from the right in a right-to-left language. */
    public static Panel row(Widget<?>... children) {
        return new Panel(Role.PLAIN, true).add(children);
    }

    /** Returns a column with the theme's background, padding and gap. */
    public static Panel panel(Widget<?>... children) {
        return new Panel(Role.PANEL, false).add(children);
    }

    /** Returns a panel in the middle of the dimmed screen. */
    public static Panel dialog(Widget<?>... children) {
        return column(panel(children)).role(Role.SCRIM).fill().center();
    }

    /** Returns an empty widget that takes up its parent's spare room. */
    public static Panel spacer() {
        return column().grow(1);
    }

    /** Returns a column that scrolls when its children are taller than it may be. */
    public static ScrollList list(Widget<?>... children) {
        return new ScrollList().add(children);
    }

    /** Returns a label of a string. */
    public static Label label(String text) {
        return new Label().text(text);
    }

    /** Returns a label in the player's language. */
    public static Label label(Message message) {
        return new Label().text(message);
    }

    /** Returns a label of whatever a supplier gives: a message in the player's language, or else its string. */
    public static Label label(Supplier<?> source) {
        return new Label().text(source);
    }

    /** Returns a large label. */
    public static Label title(String text) {
        return label(text).role(Role.TITLE);
    }

    /** Returns a large label in the player's language. */
    public static Label title(Message message) {
        return label(message).role(Role.TITLE);
    }

    /** Returns a large label of whatever a supplier gives. */
    public static Label title(Supplier<?> source) {
        return label(source).role(Role.TITLE);
    }

    /** Returns a picture. */
    public static Image image(Paint picture) {
        return image(() -> picture);
    }

    /** Returns whichever picture a supplier gives. */
    public static Image image(Supplier<Paint> picture) {
        return new Image().picture(picture);
    }

    /** Returns a button with a string on it. */
    public static PushButton button(String text, Runnable action) {
        return button(label(text), action);
    }

    /** Returns a button with a message on it. */
    public static PushButton button(Message message, Runnable action) {
        return button(label(message), action);
    }

    /** Returns a button with any widget on it. More can be added. */
    public static PushButton button(Widget<?> content, Runnable action) {
        return new PushButton(action).add(content);
    }

    /** Returns a toggle that is off. */
    public static Toggle toggle(String caption) {
        return new Toggle(label(caption));
    }

    /** Returns a toggle that is off, with a caption in the player's language. */
    public static Toggle toggle(Message caption) {
        return new Toggle(label(caption));
    }

    /** Returns a slider at its minimum. */
    public static Slider slider(float min, float max) {
        return new Slider(min, max);
    }

    /** Returns an empty text field. */
    public static TextField textField() {
        return new TextField();
    }

    /** Returns a bar that shows a fraction from 0 to 1. */
    public static ProgressBar progressBar(DoubleSupplier fraction) {
        return new ProgressBar(fraction);
    }
}
