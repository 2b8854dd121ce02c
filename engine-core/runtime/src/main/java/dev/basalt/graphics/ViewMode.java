package dev.basalt.graphics;

/** How a view shows meshes. All but {@link #RENDERED} leave out the scene's sky, lights, effects and post-processing. */
public enum ViewMode {
    /** As the player sees it. */
    RENDERED,
    /** Every material with its textures, under fixed studio lights that turn with the camera. */
    MATERIAL_PREVIEW,
    /** Opaque and untextured, in each material's base colour, under the same lights. */
    SOLID,
    /** The edges of all triangles, hidden ones too. */
    WIREFRAME
}
