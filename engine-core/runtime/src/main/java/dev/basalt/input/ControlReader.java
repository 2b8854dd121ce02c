package dev.basalt.input;

import java.util.Arrays;

/**
 * Follows the buttons, motion and cursor at the pace of one consumer: ticks have one reader and frames another.
 *
 * <p>Button changes wait in a queue. A step takes them in order, but stops before a second change to the same button,
 * so every press and every release is seen by exactly one step, however the steps fall between the events.
 */
final class ControlReader {
    static final int FIRST_MOUSE_BUTTON = Key.values().length;
    static final int FIRST_PAD_BUTTON = FIRST_MOUSE_BUTTON + MouseButton.values().length;
    static final int PAD_BUTTONS = GamepadButton.values().length;
    static final int BUTTONS = FIRST_PAD_BUTTON + InputSink.MAX_GAMEPADS * PAD_BUTTONS;

    private static final int CAPACITY = 256;

    final boolean[] down = new boolean[BUTTONS];
    final boolean[] changed = new boolean[BUTTONS];
    /** By mouse axis, since the step before. */
    final float[] motion = new float[MouseAxis.values().length];
    /** In pixels, or NaN with no cursor. In a step with a click, this is where the click was. */
    float cursorX = Float.NaN;

    float cursorY = Float.NaN;

    private final double[] pendingMotion = new double[motion.length];
    // A ring. The changes of one button alternate, so an entry need not say which way it goes.
    private final int[] queued = new int[CAPACITY];
    private final float[] queuedX = new float[CAPACITY];
    private final float[] queuedY = new float[CAPACITY];
    private int head;
    private int size;

    static int index(MouseButton button) {
        return FIRST_MOUSE_BUTTON + button.ordinal();
    }

    static int index(int gamepad, GamepadButton button) {
        return FIRST_PAD_BUTTON + gamepad * PAD_BUTTONS + button.ordinal();
    }

    void toggle(int button, float x, float y) {
        if (size == CAPACITY) take(); // The oldest change loses its own step, but the state stays true.
        int tail = (head + size++) % CAPACITY;
        queued[tail] = button;
        queuedX[tail] = x;
        queuedY[tail] = y;
    }

    void move(MouseAxis axis, double amount) {
        pendingMotion[axis.ordinal()] += amount;
    }

    void step(float latestX, float latestY) {
        Arrays.fill(changed, false);
        cursorX = latestX;
        cursorY = latestY;
        boolean clicked = false;
        while (size > 0 && !changed[queued[head]]) {
            int button = queued[head];
            changed[button] = true;
            if (!clicked && button >= FIRST_MOUSE_BUTTON && button < FIRST_PAD_BUTTON && !Float.isNaN(queuedX[head])) {
                cursorX = queuedX[head];
                cursorY = queuedY[head];
                clicked = !down[button];
            }
            take();
        }
        for (int i = 0; i < motion.length; i++) motion[i] = (float) pendingMotion[i];
        Arrays.fill(pendingMotion, 0);
    }

    /** Jumps to the present, forgetting the taps and motion on the way. */
    void catchUp() {
        while (size > 0) take();
        Arrays.fill(pendingMotion, 0);
    }

    private void take() {
        down[queued[head]] = !down[queued[head]];
        head = (head + 1) % CAPACITY;
        size--;
    }
}
