package dev.basalt.asset;

/**
 * A colour in linear light with straight alpha. Values above 1 are allowed, for lights and glowing surfaces. Colours
 * from a picker or a style sheet are sRGB: use {@link #srgb(int)} for those.
 */
public record Color(float r, float g, float b, float a) {
    public static final Color WHITE = new Color(1, 1, 1, 1);
    public static final Color BLACK = new Color(0, 0, 0, 1);
    public static final Color GRAY = srgb(0x808080);
    public static final Color RED = new Color(1, 0, 0, 1);
    public static final Color GREEN = new Color(0, 1, 0, 1);
    public static final Color BLUE = new Color(0, 0, 1, 1);
    public static final Color YELLOW = new Color(1, 1, 0, 1);
    public static final Color CYAN = new Color(0, 1, 1, 1);
    public static final Color MAGENTA = new Color(1, 0, 1, 1);
    public static final Color ORANGE = srgb(0xff8000);
    public static final Color TRANSPARENT = new Color(0, 0, 0, 0);

    /** Returns an opaque colour from linear values. */
    public static Color linear(float r, float g, float b) {
        return new Color(r, g, b, 1);
    }

    /** Returns an opaque colour from sRGB written as {@code 0xRRGGBB}. */
    public static Color srgb(int rgb) {
        return srgb((rgb >> 16 & 0xff) / 255f, (rgb >> 8 & 0xff) / 255f, (rgb & 0xff) / 255f);
    }

    /** Returns an opaque colour from sRGB values between 0 and 1, not 255. */
    public static Color srgb(float r, float g, float b) {
        return new Color(decode(r), decode(g), decode(b), 1);
    }

    /** Returns an opaque colour from a hue in turns (0 is red; it wraps) and sRGB saturation and value from 0 to 1. */
    public static Color hsv(float hue, float saturation, float value) {
        float sixths = (hue - (float) Math.floor(hue)) * 6;
        return srgb(
                value * (1 - saturation * hueRamp(sixths + 5)),
                value * (1 - saturation * hueRamp(sixths + 3)),
                value * (1 - saturation * hueRamp(sixths + 1)));
    }

    /** Returns this colour with another opacity. */
    public Color alpha(float alpha) {
        return new Color(r, g, b, alpha);
    }

    /** Returns this colour made brighter or darker; alpha stays. */
    public Color times(float factor) {
        return new Color(r * factor, g * factor, b * factor, a);
    }

    /** Returns the blend in linear light that is this colour at 0 and the other at 1. */
    public Color lerp(Color other, float t) {
        return new Color(r + (other.r - r) * t, g + (other.g - g) * t, b + (other.b - b) * t, a + (other.a - a) * t);
    }

    /** Returns the nearest sRGB colour as {@code 0xRRGGBB}. */
    public int toSrgb() {
        return encode(r) << 16 | encode(g) << 8 | encode(b);
    }

    private static float hueRamp(float sixths) {
        float wrapped = sixths % 6;
        return Math.max(0, Math.min(1, Math.min(wrapped, 4 - wrapped)));
    }

    // StrictMath, because colours end up in components and so in the world's hash.
    private static float decode(float value) {
        return value <= 0.04045f ? value / 12.92f : (float) StrictMath.pow((value + 0.055) / 1.055, 2.4);
    }

    private static int encode(float value) {
        double curved = value <= 0.0031308f ? value * 12.92 : 1.055 * StrictMath.pow(value, 1 / 2.4) - 0.055;
        return (int) Math.round(Math.max(0, Math.min(1, curved)) * 255);
    }
}
