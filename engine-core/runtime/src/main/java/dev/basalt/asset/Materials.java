package dev.basalt.asset;

/** The built-in materials. Both are white, so that a tint gives the colour. */
public final class Materials {
    /** A handle to {@link Material#DEFAULT}. */
    public static final Asset<Material> DEFAULT = Asset.of(Material.class, "@basalt/materials/default");

    /** A material that ignores light. */
    public static final Asset<Material> UNLIT = Asset.of(Material.class, "@basalt/materials/unlit");

    private Materials() {}
}
