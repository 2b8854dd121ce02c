package dev.basalt.editor.internal;

/** The editor's colours, packed as ImGui wants them: sRGB with red in the lowest byte. */
public final class Palette {
    public static final int BACKDROP = rgb(0x131519);
    public static final int PANEL = rgb(0x1f2228);
    public static final int FIELD = rgb(0x16181d);
    public static final int RAISED = rgb(0x2e323b);
    public static final int HOVERED = rgb(0x3b414d);
    public static final int TEXT = rgb(0xdcdfe5);
    public static final int DIM = rgb(0x8b93a1);
    public static final int ACCENT = rgb(0x4a8fe7);
    public static final int CHOSEN = rgb(0x2c4f80);
    public static final int OUTLINE = rgb(0xffa133);
    public static final int GOOD = rgb(0x6cc680);
    public static final int WARNING = rgb(0xe8b75a);
    public static final int ERROR = rgb(0xf0706a);
    public static final int AXIS_X = rgb(0xe8595f);
    public static final int AXIS_Y = rgb(0x85c445);
    public static final int AXIS_Z = rgb(0x4a8fe7);

    private Palette() {}

    public static int rgb(int hex) {
        return 0xff000000 | Integer.reverseBytes(hex) >>> 8;
    }

    public static int faded(int color, float alpha) {
        return (color & 0xffffff) | (Math.round(255 * alpha) << 24);
    }
}
