package dev.basalt.editor.internal.edit;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.TextureData;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.model.Model;
import dev.basalt.scene.InScene;
import dev.basalt.scene.Prefab;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.PrefabPart;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The edits that bring entities into the world. */
public final class Creating {
    private Creating() {}

    public static void create(Editing editing, String name, List<Object> components) {
        List<Object> all = new ArrayList<>(List.of(new Transform()));
        Asset<SceneData> file = editing.documents.main();
        Prefab prefab = null;
        for (Object component : components) {
            if (component instanceof Parent parent) {
                editing.requireOwn(parent.id());
                file = editing.documents.fileOf(parent.id());
            } else if (component instanceof Prefab given) {
                prefab = given;
                continue;
            } else {
                Composing.check(component);
            }
            all.add(component);
        }
        if (!name.isEmpty()) all.add(new Name(name));
        if (prefab == null) {
            all.add(InScene.of(file));
            editing.created.add(editing.world.spawn(all.toArray()));
        } else {
            long root = editing.documents.instantiate(prefab.data(), file);
            editing.world.insert(root, all.toArray());
            editing.created.add(root);
        }
    }

    /** The place goes on top of the prefab's own turn and size. */
    public static void instantiate(Editing editing, Asset<SceneData> prefab, Transform at) {
        Composing.check(at);
        World world = editing.world;
        long root = editing.documents.instantiate(prefab, editing.documents.main());
        Transform own = world.has(root, Transform.class) ? world.get(root, Transform.class) : new Transform();
        world.insert(
                root,
                new Transform(
                        at.position(),
                        at.rotation().mul(own.rotation(), new Quaternionf()),
                        at.scale().mul(own.scale(), new Vector3f())));
        if (!world.has(root, Name.class)) world.insert(root, new Name(nameOf(prefab)));
        editing.created.add(root);
    }

    public static void addAsset(Editing editing, Asset<?> asset, Transform at, long onto) {
        String path = asset.path();
        Class<?> type = asset.type();
        // This refuses a broken file, which would otherwise leave an entity that shows nothing.
        editing.assets.load(asset);
        if (SceneData.class.isAssignableFrom(type)) {
            instantiate(editing, Asset.scene(path), at);
        } else if (type == ModelData.class) {
            create(editing, nameOf(asset), List.of(at, Model.of(Asset.model(path))));
        } else if (type == MeshData.class) {
            create(editing, nameOf(asset), List.of(at, Mesh.of(Asset.of(MeshData.class, path))));
        } else if (SoundData.class.isAssignableFrom(type)) {
            create(editing, nameOf(asset), List.of(at, Sound.of(Asset.sound(path))));
        } else if (type == Material.class) {
            editing.world.insert(onto, meshOf(editing, onto, "material").material(Asset.of(Material.class, path)));
        } else if (type == TextureData.class) {
            Asset<Material> material = meshOf(editing, onto, "texture").material();
            Material.Builder builder = editing.assets.load(material).toBuilder();
            Composing.material(
                    editing,
                    material,
                    builder.texture(Material.Slot.BASE_COLOR, Asset.texture(path))
                            .build());
        } else {
            throw new BasaltException("a " + type.getSimpleName()
                    + " cannot stand in a scene by itself; drop it on a field in the inspector");
        }
    }

    private static Mesh meshOf(Editing editing, long entity, String kind) {
        if (!editing.world.has(entity, Mesh.class)) {
            throw new BasaltException("drop a " + kind + " on an entity that has a Mesh");
        }
        editing.requireEditable(entity);
        return editing.world.get(entity, Mesh.class);
    }

    public static void unpack(Editing editing, long[] instances) {
        World world = editing.world;
        for (long root : instances) {
            editing.requireEditable(root);
            if (editing.documents.prefabOf(root).isEmpty()) {
                throw editing.refusal(root, "is not an instance of a prefab");
            }
            world.remove(root, Prefab.class);
            long[] parts = Arrays.stream(editing.tree(root))
                    .filter(entity -> {
                        PrefabPart part = editing.documents.partOf(entity);
                        return part != null && part.root() == root;
                    })
                    .toArray();
            for (long entity : parts) {
                world.insert(entity, InScene.of(editing.documents.fileOf(entity)));
                world.remove(entity, PrefabPart.class);
            }
        }
    }

    private static String nameOf(Asset<?> asset) {
        return asset.file().replaceFirst(".*/", "").replaceFirst("\\.[^.]*$", "");
    }
}
