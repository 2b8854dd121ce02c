package dev.basalt.graphics;

/** How light of any brightness is fitted to the display. */
public enum ToneMapping {
    /** Clips at white. Unlit colours reach the screen exactly, and the frame needs one pass less. */
    NONE,
    /** Khronos PBR Neutral: leaves hues as they are and rolls highlights off towards white. */
    NEUTRAL,
    /** The film look of ACES: more contrast, and bright colours that shift towards yellow and white. */
    ACES
}
