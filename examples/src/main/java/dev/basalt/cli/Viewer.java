package dev.basalt.cli;

import dev.basalt.animation.Animator;
import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Framing;
import dev.basalt.ecs.World;
import dev.basalt.formats.LocalFile;
import dev.basalt.graphics.AntiAliasing;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.Sun;
import dev.basalt.math.Maths;
import dev.basalt.model.Model;
import dev.basalt.scene.SceneData;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.tilemap.TileMapData;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The game behind {@code view}: one file in a grey studio, with a camera that orbits it. */
record Viewer(String file, @Nullable String animation) implements Game {
    private static final Sky.Gradient BACKDROP =
            Sky.gradient(Color.srgb(0x687485), Color.srgb(0x76808c), Color.srgb(0x4c525b));

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Viewer", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        AssetManager assets = world.resource(AssetManager.class);
        String path = LocalFile.mount(assets, file);
        assets.watching(app.options().mode() == LaunchOptions.Mode.WINDOW);
        AssetLoader<?> loader = assets.loaderFor(path);
        world.resource(Window.class).title(file);
        if (loader.type() == SpriteSheet.class) {
            PixelViewer.showSprite(app, SpriteSheet.asset(path), animation);
            return;
        }
        if (animation != null && loader.type() != ModelData.class) {
            throw new BasaltException(file + ": has no animation to play; leave out --animation");
        }
        if (loader.type() == TileMapData.class) {
            PixelViewer.showMap(app, TileMapData.asset(path));
            return;
        }
        if (loader.type() == SceneData.class) {
            new ScenePreview(Asset.scene(path)).setup(app);
            return;
        }
        Framing framing;
        if (loader.type() == ModelData.class) {
            framing = showModel(world, assets, Asset.model(path));
        } else if (loader.type() == TextureData.class) {
            framing = showImage(world, assets, Asset.texture(path));
        } else {
            throw new BasaltException(file + ": a " + loader.kind() + " file cannot be shown; try: basalt inspect");
        }
        float aspect = (float) app.options().width() / app.options().height();
        world.spawn(framing.fit(Camera.perspective(Maths.radians(35)), aspect).orbit());
    }

    private void requireAnimation(ModelData data, String wanted) {
        List<String> choices = new ArrayList<>();
        for (int i = 0; i < data.animations().size(); i++) {
            String name = data.animations().get(i).name();
            if (wanted.equals(Integer.toString(i)) || (wanted.equals(name) && !name.isEmpty())) return;
            choices.add(name.isEmpty() ? Integer.toString(i) : name + " (" + i + ")");
        }
        throw new BasaltException(file
                + (choices.isEmpty()
                        ? ": has no animation to play; leave out --animation"
                        : ": has no animation '" + wanted + "'; choose " + String.join(", ", choices)));
    }

    private Framing showModel(World world, AssetManager assets, Asset<ModelData> model) {
        ModelData data = assets.require(model);
        long shown = world.spawn(Model.of(model).lights(true));
        if (animation != null) {
            requireAnimation(data, animation);
            world.insert(shown, Animator.playing(animation));
        }
        Bounds box = animation == null ? data.bounds() : Rehearsal.bounds(file, animation);
        // A model that brings its own lights is shown by them, and in glTF they cast no shadows.
        boolean selfLit = data.nodes().stream().anyMatch(node -> node.light() != null);
        Asset<TextureData> studio = assets.add("@viewer/studio", Studio.panorama());
        world.resource(Environment.class).sky(Sky.panorama(studio).intensity(selfLit ? 0.1f : 1));
        if (selfLit) world.resource(GraphicsSettings.class).set(Feature.SUN_SHADOWS, false);
        if (!selfLit) world.spawn(Transform.at(0.5f, 0.7f, 0.6f).lookingAt(0, 0, 0), new Sun(Color.WHITE, 1.4f));
        float size = Maths.length(box.maxX() - box.minX(), box.maxY() - box.minY(), box.maxZ() - box.minZ());
        if (size > 0 && Float.isFinite(8 * size)) {
            world.resource(GraphicsSettings.class).shadowDistance(8 * size);
        }
        return Framing.box(
                        new Vector3f(box.minX(), box.minY(), box.minZ()),
                        new Vector3f(box.maxX(), box.maxY(), box.maxZ()))
                .angles(Maths.radians(25), Maths.radians(-15));
    }

    private static Framing showImage(World world, AssetManager assets, Asset<TextureData> image) {
        world.resource(Environment.class).sky(BACKDROP);
        world.resource(GraphicsSettings.class).quality(Quality.MINIMAL).antiAliasing(AntiAliasing.MSAA);
        TextureData texels = assets.load(image);
        var crisp = new Sampler(
                Sampler.Filter.NEAREST,
                Sampler.Filter.LINEAR,
                Sampler.Mips.LINEAR,
                Sampler.Wrap.CLAMP,
                Sampler.Wrap.CLAMP);
        Material material = Material.builder()
                .texture(Material.Slot.BASE_COLOR, TextureBinding.of(image).sampler(crisp))
                .alphaMode(Material.AlphaMode.BLEND)
                .unlit(true)
                .doubleSided(true)
                .build();
        // A strip one texel wide, such as a gradient, is stretched until it can be seen.
        float width = Math.max(0.02f, Math.min(50, (float) texels.width() / texels.height()));
        world.spawn(new Transform().scaled(width, 1, 1), Mesh.of(Meshes.QUAD, assets.add("@viewer/image", material)));
        return Framing.box(new Vector3f(-width / 2, -0.5f, 0), new Vector3f(width / 2, 0.5f, 0))
                .angles(0, 0);
    }
}
