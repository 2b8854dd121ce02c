package dev.basalt.graphics;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Component;

/**
 * Draws a mesh at its entity's transform. Entities with the same mesh and material are drawn in one call, whatever
 * their tints.
 *
 * <pre>{@code
 * world.spawn(Transform.at(0, 1, 0), Mesh.of(Meshes.CUBE).tint(Color.ORANGE));
 * }</pre>
 *
 * @param data the geometry
 * @param material the surface
 * @param tint multiplies the material's base colour; an alpha below 1 makes any material see-through
 */
@Component("basalt.mesh")
public record Mesh(Asset<MeshData> data, Asset<Material> material, Color tint) {
    /** A white cube. */
    public Mesh() {
        this(Meshes.CUBE, Materials.DEFAULT, Color.WHITE);
    }

    /** The mesh in the default material, which is white and lit. */
    public static Mesh of(Asset<MeshData> data) {
        return of(data, Materials.DEFAULT);
    }

    /** The mesh in a material. */
    public static Mesh of(Asset<MeshData> data, Asset<Material> material) {
        return new Mesh(data, material, Color.WHITE);
    }

    /** This mesh in another material. */
    public Mesh material(Asset<Material> other) {
        return new Mesh(data, other, tint);
    }

    /** This mesh with another tint. */
    public Mesh tint(Color other) {
        return new Mesh(data, material, other);
    }
}
