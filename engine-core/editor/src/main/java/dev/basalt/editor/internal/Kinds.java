package dev.basalt.editor.internal;

import dev.basalt.asset.Asset;
import dev.basalt.audio.Sound;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.editor.internal.edit.Values;
import dev.basalt.effects.Decal;
import dev.basalt.effects.Particles;
import dev.basalt.effects.Water;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MeshView;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.ReflectionProbe;
import dev.basalt.graphics.SpotLight;
import dev.basalt.graphics.Sun;
import dev.basalt.model.Model;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.scene.Prefab;
import dev.basalt.transform.Transform;
import java.util.List;

/** What to call an entity and which icon it gets, going by its components. */
public final class Kinds {
    /**
     * What an entity mainly is.
     *
     * @param marked whether it has nothing to click on in the scene view but a marker
     */
    public record Kind(Class<?> component, String noun, Icon icon, int color, boolean marked) {}

    private static final int THING = Palette.rgb(0x9fb4d0);
    private static final int EFFECT = Palette.rgb(0xd49be8);

    private static final Class<?> SPRITE = optional("dev.basalt.sprite.Sprite");
    private static final Class<?> TILE_MAP = optional("dev.basalt.tilemap.TileMap");

    /** The first that fits is taken. */
    private static final List<Kind> KINDS = List.of(
            new Kind(Prefab.class, "Prefab", Icon.PREFAB, Palette.ACCENT, false),
            new Kind(Model.class, "Model", Icon.PREFAB, THING, false),
            new Kind(Mesh.class, "Mesh", Icon.CUBE, THING, false),
            new Kind(SPRITE, "Sprite", Icon.IMAGE, THING, false),
            new Kind(TILE_MAP, "Tile map", Icon.LAYERS, THING, false),
            new Kind(Camera.class, "Camera", Icon.CAMERA, Palette.GOOD, true),
            new Kind(Sun.class, "Sun", Icon.SUN, Palette.WARNING, true),
            new Kind(PointLight.class, "Point light", Icon.LIGHT, Palette.WARNING, true),
            new Kind(SpotLight.class, "Spot light", Icon.LIGHT, Palette.WARNING, true),
            new Kind(Sound.class, "Sound", Icon.SOUND, Palette.GOOD, true),
            new Kind(Particles.class, "Particles", Icon.SPARKS, EFFECT, true),
            new Kind(Decal.class, "Decal", Icon.IMAGE, EFFECT, true),
            new Kind(Water.class, "Water", Icon.LAYERS, Palette.ACCENT, true),
            new Kind(ReflectionProbe.class, "Reflection probe", Icon.GLOBE, EFFECT, true),
            new Kind(Body.class, "Body", Icon.BODY, THING, false),
            new Kind(Collider.class, "Collider", Icon.BODY, Palette.DIM, false),
            new Kind(Transform.class, "Entity", Icon.AXES, Palette.DIM, false));

    private static final Kind PLAIN = new Kind(Object.class, "Entity", Icon.DOT, Palette.DIM, false);

    private Kinds() {}

    /** Returns a component of a module that the game may lack, and then {@code Void}. */
    private static Class<?> optional(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            return Void.class;
        }
    }

    public static Kind of(RawAccess.Rows table) {
        for (Kind kind : KINDS) {
            if (kind.component != Void.class && table.cells(kind.component) != null) return kind;
        }
        return PLAIN;
    }

    public static Kind of(World world, long entity) {
        RawAccess.Rows table = world.resource(RawAccess.class).tableOf(entity);
        return table == null ? PLAIN : of(table);
    }

    /** Returns its name, or else that of what it shows, of a component of the game's, or of its kind. */
    public static String label(World world, long entity) {
        if (world.has(entity, Name.class)) return world.get(entity, Name.class).text();
        Kind kind = of(world, entity);
        Asset<?> shown = null;
        if (kind.component == Prefab.class) {
            shown = world.get(entity, Prefab.class).data();
        }
        if (kind.component == Model.class) {
            shown = world.get(entity, Model.class).data();
        }
        if (kind.component == Mesh.class) {
            shown = world.query(MeshView.class).includeDisabled().get(entity).data();
        }
        if ((kind.component == SPRITE || kind.component == TILE_MAP)
                && Values.fieldsOf(world.get(entity, kind.component))[0] instanceof Asset<?> first) {
            shown = first;
        }
        if (shown != null) return shown.path().substring(shown.path().lastIndexOf('/') + 1);
        if (kind.marked) return kind.noun;
        for (Class<?> component : world.components(entity)) {
            Component declared = component.getAnnotation(Component.class);
            if (declared != null && !declared.value().startsWith("basalt.")) return component.getSimpleName();
        }
        return kind.noun;
    }
}
