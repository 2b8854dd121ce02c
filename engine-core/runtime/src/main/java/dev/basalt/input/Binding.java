package dev.basalt.input;

import java.util.ArrayList;
import java.util.List;

/**
 * What drives an action: a control such as {@code Key.SPACE}, or something built from controls. Bindings are immutable
 * values.
 *
 * <p>A binding gives either a <em>position</em> (a key is 0 or 1, a stick is -1 to 1) or a <em>motion</em>, which is
 * how far something went during one tick or frame (the mouse, the wheel, and {@link #perSecond}).
 */
public sealed interface Binding
        permits Control, Composite.Pair, Composite.Chord, Composite.Scaled, Composite.Rate, Composite.Half {

    /** Returns an axis made of two buttons: -1 for the first, 1 for the second, and 0 for both or neither. */
    static Binding pair(Binding negative, Binding positive) {
        return new Composite.Pair(negative, positive);
    }

    /**
     * Reads the form that {@link #text()} writes, in either case.
     *
     * @throws IllegalArgumentException saying where the text is wrong
     */
    static Binding parse(String text) {
        return BindingText.parse(text);
    }

    /** Returns this binding multiplied by a sensitivity; -1 inverts it. */
    default Binding times(float factor) {
        return new Composite.Scaled(this, factor);
    }

    /** Returns a motion of {@code rate} a second at full tilt, so that a stick can share an axis with the mouse. */
    default Binding perSecond(float rate) {
        return new Composite.Rate(this, rate);
    }

    /** Returns the positive half of this axis, such as "stick pushed up", for use as a button. */
    default Binding positive() {
        return new Composite.Half(this, true);
    }

    /** Returns the negative half of this axis as a positive value, for use as a button. */
    default Binding negative() {
        return new Composite.Half(this, false);
    }

    /** Returns a binding that counts only while {@code modifier} is held: Ctrl+S, or a drag. */
    default Binding whileHeld(Binding modifier) {
        return new Composite.Chord(modifier, this);
    }

    /** Returns every control that this binding reads. */
    default List<Control> controls() {
        List<Control> controls = new ArrayList<>();
        Composite.collect(this, controls);
        return List.copyOf(controls);
    }

    /** Returns the stable form for files, such as {@code pair(key:a, key:d)}. It is the same in every locale. */
    default String text() {
        return BindingText.format(this);
    }

    /** Returns a short English description for menus, such as {@code A / D}. */
    default String label() {
        return BindingText.label(this);
    }
}
