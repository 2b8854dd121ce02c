package dev.basalt.editor.internal;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that the user can ask for, from a menu, a button or a hotkey. */
public final class Operation {
    private final String menu;
    private final String label;
    private final @Nullable Chord defaultChord;
    private final Runnable action;
    private @Nullable Chord chord;
    private BooleanSupplier enabled = () -> true;
    private BooleanSupplier checked = () -> false;
    private Supplier<String> caption = this::label;
    private boolean startsGroup;

    Operation(String menu, String label, @Nullable Chord chord, Runnable action) {
        this.menu = menu;
        this.label = label;
        this.defaultChord = chord;
        this.chord = chord;
        this.action = action;
    }

    /** Returns the menu that lists it, such as {@code Edit} or {@code View/Shading}. */
    public String menu() {
        return menu;
    }

    public String label() {
        return label;
    }

    /** Returns its name in the layout file. */
    public String id() {
        return menu + "/" + label;
    }

    public @Nullable Chord chord() {
        return chord;
    }

    public @Nullable Chord defaultChord() {
        return defaultChord;
    }

    public Operation enabledIf(BooleanSupplier condition) {
        enabled = condition;
        return this;
    }

    public Operation checkedIf(BooleanSupplier condition) {
        checked = condition;
        return this;
    }

    /** Gives it words for menus and tips that change, such as what would be undone. */
    public Operation captioned(Supplier<String> words) {
        caption = words;
        return this;
    }

    public String caption() {
        return caption.get();
    }

    /** Puts a line above it in its menu. */
    public Operation startGroup() {
        startsGroup = true;
        return this;
    }

    public boolean isEnabled() {
        return enabled.getAsBoolean();
    }

    public boolean isChecked() {
        return checked.getAsBoolean();
    }

    public boolean startsGroup() {
        return startsGroup;
    }

    /** Does it, if it is enabled. */
    public void run() {
        if (isEnabled()) action.run();
    }

    void bind(@Nullable Chord other) {
        chord = other;
    }
}
