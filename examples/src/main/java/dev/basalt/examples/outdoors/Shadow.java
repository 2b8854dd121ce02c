package dev.basalt.examples.outdoors;

import dev.basalt.app.App;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A soft dark patch on the scenery below an entity. */
@Component("outdoors.shadow")
public record Shadow(@EntityRef long caster, float width, float length) {
    private static final Asset<Material> PATCH = Asset.of(Material.class, "outdoors/shadow");

    public static void install(App app) {
        AssetManager assets = app.world().resource(AssetManager.class);
        TextureData blot = TextureData.of(
                64,
                64,
                (x, y) -> Color.srgb(0x101828)
                        .withAlpha(0.55f * (1 - Maths.smoothstep(12, 31, Maths.length(x - 31.5f, y - 31.5f)))));
        assets.add(
                PATCH.path(),
                Material.of(assets.add("outdoors/blot", blot)).toBuilder()
                        .unlit(true)
                        .alphaMode(Material.AlphaMode.BLEND)
                        .build());
        app.add(Stage.LATE_UPDATE, new Drop());
    }

    /** Gives an entity a shadow, and returns that entity. */
    public static long under(World world, long caster, float width, float length) {
        world.spawn(
                Transform.at(world.get(caster, Transform.class).position()).scaled(1e-3f),
                Mesh.of(Meshes.PLANE, PATCH),
                new Shadow(caster, width, length));
        return caster;
    }

    static final class Drop {
        private static final QueryFilter GROUND = QueryFilter.SOLID.mask(ChaseCamera.SCENERY);

        @Each
        void drop(
                long entity,
                ShadowView shadow,
                Query<TransformMut> places,
                Physics physics,
                @Scratch Vector3f at,
                @Scratch Quaternionf turn,
                @Scratch Quaternionf tilt,
                @Scratch Ray ray,
                @Scratch Hit hit) {
            TransformMut caster = places.get(shadow.caster());
            caster.getPosition(at);
            float yaw = Rotations.yaw(caster.getRotation(turn));
            TransformMut place = places.get(entity);
            if (!physics.raycast(ray.set(at.x, at.y, at.z, 0, -1, 0), 30, GROUND, hit)) {
                place.scale(1e-3f, 1, 1e-3f);
                return;
            }
            Vector3fc n = hit.normal();
            float size = 1 / (1 + 0.06f * hit.distance());
            place.position(ray.at(hit.distance() - 0.06f, at));
            place.rotation(
                    tilt.set(n.z(), 0, -n.x(), 1 + n.y()).normalize().mul(Rotations.axisAngle(0, 1, 0, yaw, turn)));
            place.scale(size * shadow.width(), 1, size * shadow.length());
        }
    }
}
