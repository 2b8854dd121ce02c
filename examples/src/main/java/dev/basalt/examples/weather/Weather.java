package dev.basalt.examples.weather;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.OrbitControls;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.With;
import dev.basalt.ecs.World;
import dev.basalt.effects.Curve;
import dev.basalt.effects.Decal;
import dev.basalt.effects.EmitterShape;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.effects.Particles;
import dev.basalt.effects.ParticlesMut;
import dev.basalt.effects.ParticlesView;
import dev.basalt.effects.Water;
import dev.basalt.effects.WaterView;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.ColorGrading;
import dev.basalt.graphics.CustomPass;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.Sky;
import dev.basalt.input.Button;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.math.Rotations;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.joml.Quaternionf;

/** An evening by a mountain lake. Space changes rain to snow and to a clear sky; drag to look around. */
public final class Weather implements Game {
    static final Button CHANGE = Button.of("weather.change", Key.SPACE, GamepadButton.SOUTH);

    @Resource("weather.forecast")
    enum Forecast {
        RAIN,
        SNOW,
        CLEAR
    }

    /** An emitter that flows only in one kind of weather. */
    @Component("weather.falls")
    record Falls(Forecast in) {}

    @Component("weather.floats")
    record Floats() {}

    private static final Asset<Material> SPLASH = Asset.of(Material.class, "weather/splash");

    @Run
    void change(Input input, Forecast forecast, Commands commands) {
        if (!input.of(0).pressed(CHANGE)) return;
        commands.setResource(
                switch (forecast) {
                    case RAIN -> Forecast.SNOW;
                    case SNOW -> Forecast.CLEAR;
                    case CLEAR -> Forecast.RAIN;
                });
    }

    @Each
    void fall(FallsView falls, ParticlesMut particles, Forecast forecast, Time time) {
        particles.intensity(Maths.moveTowards(particles.intensity(), falls.in() == forecast ? 1 : 0, time.dt()));
    }

    /** Large drops leave dark spots on the stone, which dry. */
    @Run
    void splash(Forecast forecast, Rng random, Commands commands) {
        if (forecast != Forecast.RAIN) return;
        float size = random.range(0.08f, 0.2f);
        commands.spawn(
                Jetty.onQuay(random.range(-4.7f, 4.7f), random.range(-1f, 7f), random.range(0, Maths.TAU), size, size),
                Decal.of(SPLASH).paint(0.5f).despawnAfter(5, 4));
    }

    @Each
    @With(Floats.class)
    void bob(TransformMut buoy, Query<WaterView> lakes, Time time, @Scratch Quaternionf tilt) {
        for (WaterView lake : lakes) {
            float x = buoy.positionX(), z = buoy.positionZ(), level = lake.heightAt(x, z, time.seconds());
            buoy.position(x, level, z);
            float roll = (lake.heightAt(x + 0.2f, z, time.seconds()) - level) / 0.2f;
            float pitch = (level - lake.heightAt(x, z + 0.2f, time.seconds())) / 0.2f;
            buoy.rotation(Rotations.yawPitchRoll(0, pitch, roll, tilt));
        }
    }

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Weather", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        AssetManager assets = world.resource(AssetManager.class);
        world.setResource(Forecast.RAIN);
        app.add(Stage.UPDATE, this);
        Valley.spawn(world);
        new Jetty(world).spawn();
        assets.add(
                SPLASH.path(),
                Material.of(assets.add("weather/splash-shape", Jetty.blot(0.3f))).toBuilder()
                        .baseColor(Color.BLACK)
                        .roughness(0.25f)
                        .build());

        world.spawn(
                Transform.at(0, 0, -64).scaled(130, 1, 160),
                new Water().waves(0.035f, 3.5f).ripples(0.7f).direction(1.2f));
        buoy(world, -1.5f, -7.5f, Color.srgb(0xd8352a));
        buoy(world, 7, -16, Color.srgb(0xe8b820));
        world.spawn(Particles.of(ParticleEffects.RAIN), new Falls(Forecast.RAIN));
        world.spawn(Particles.of(ParticleEffects.SNOW).intensity(0), new Falls(Forecast.SNOW));
        world.spawn(
                Transform.at(0, 0.05f, -9),
                Particles.of(assets.add("weather/rings", rings(assets))),
                new Falls(Forecast.RAIN));

        world.resource(Environment.class)
                .sky(Sky.at(17.28f).rotation(-1.39f).clouds(0.55f).haze(2))
                .fog(Fog.haze(0.004f).lying(0, 45));
        CustomPass lens = CustomPass.effect("drops on the lens", Assets.LENS).set("wet", 1);
        world.resource(PostProcessing.class)
                .grading(ColorGrading.NONE.contrast(1.08f).vignette(0.3f))
                .add(lens);
        app.add(Stage.FRAME_UPDATE, "WetLens", current -> {
            for (ParticlesView rain : current.query(ParticlesView.class)) {
                if (ParticleEffects.RAIN.equals(rain.effect())) lens.set("wet", rain.intensity());
            }
        });
        world.spawn(OrbitControls.around(0.3f, 1.45f, -3, 7.4f).angles(0.02f, -0.09f));
    }

    /** The rings that drops leave on the lake. */
    private static ParticleEffect rings(AssetManager assets) {
        TextureData ring = TextureData.of(
                64,
                64,
                (x, y) -> Color.WHITE.alpha(1
                        - Maths.smoothstep(0, 4, Math.abs(Maths.length(x - 31.5f, y - 31.5f) - 27))));
        return ParticleEffect.builder()
                .rate(900)
                .prewarmed(true)
                .lifetime(0.5f, 0.9f)
                .shape(EmitterShape.box(34, 0, 18))
                .facing(ParticleEffect.Facing.UP)
                .texture(assets.add("weather/ring", ring))
                .size(Curve.of(0.03f, 0.3f, 0.45f))
                .color(Curve.of(Color.WHITE.alpha(0.5f), Color.WHITE.alpha(0)))
                .blend(ParticleEffect.Blend.LIT)
                .build();
    }

    private static void buoy(World world, float x, float z, Color color) {
        long buoy = world.spawn(Transform.at(x, 0, z), new Floats());
        world.spawn(
                new Parent(buoy),
                Transform.at(0, 0.08f, 0).scaled(0.6f, 0.45f, 0.6f),
                Mesh.of(Meshes.SPHERE).tint(color));
        world.spawn(
                new Parent(buoy),
                Transform.at(0, 0.6f, 0).scaled(0.32f, 0.8f, 0.32f),
                Mesh.of(Meshes.CONE).tint(color));
    }

    public static void main(String[] args) {
        Engine.run(new Weather(), args);
    }
}
