package dev.basalt.editor.internal.view;

import dev.basalt.editor.internal.Chord;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;

/** The views along the axes. Each is named for the side that it shows. */
enum Preset {
    FRONT("Front", Chord.of(Key.KEYPAD_1), 0, 0, 2, 1),
    BACK("Back", Chord.ctrl(Key.KEYPAD_1), 180, 0, 2, -1),
    RIGHT("Right", Chord.of(Key.KEYPAD_3), 90, 0, 0, 1),
    LEFT("Left", Chord.ctrl(Key.KEYPAD_3), -90, 0, 0, -1),
    TOP("Top", Chord.of(Key.KEYPAD_7), 0, -90, 1, 1),
    BOTTOM("Bottom", Chord.ctrl(Key.KEYPAD_7), 0, 90, 1, -1);

    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // A record of an enum and flags.
    final Chord chord;
    /** The axis on which the camera stands, and on which side. */
    final int axis;

    final int sign;
    private final float yaw;
    private final float pitch;

    Preset(String label, Chord chord, float yawDegrees, float pitchDegrees, int axis, int sign) {
        this.label = label;
        this.chord = chord;
        yaw = Maths.radians(yawDegrees);
        pitch = Maths.radians(pitchDegrees);
        this.axis = axis;
        this.sign = sign;
    }

    void apply(Lens lens) {
        lens.steer().preset(yaw, pitch);
    }
}
