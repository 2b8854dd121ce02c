package dev.basalt.benchmarks.render;

import com.sun.management.ThreadMXBean;
import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Canvas;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.RenderStats;
import dev.basalt.graphics.Sky;
import dev.basalt.sprite.PixelCamera;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.PixelScale;
import dev.basalt.sprite.SpriteAnimation;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteTag;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One frame of 100,000 sprites from one atlas, all in view: move each, advance its animation, and hand it to the driver.
 * What counts is the CPU time of the engine's one thread.
 */
public class Sprites {
    static final int SPRITES = 100_000;
    static final int WIDTH = 320;
    static final int HEIGHT = 180;
    /** Small, since a software driver must fill them all between the measured parts. */
    static final int SIDE = 2;

    static final int FRAMES = 8;
    static final int FRAME_MILLIS = 100;

    /** Returns x, y and their speeds for each sprite, in pixels from the picture's corner. */
    static float[] field() {
        Random random = new Random(1);
        float[] field = new float[4 * SPRITES];
        for (int i = 0; i < field.length; i += 4) {
            field[i] = random.nextFloat() * (WIDTH - SIDE);
            field[i + 1] = random.nextFloat() * (HEIGHT - SIDE);
            field[i + 2] = random.nextFloat() * 60 - 30;
            field[i + 3] = random.nextFloat() * 60 - 30;
        }
        return field;
    }

    static float wrap(float value, float limit) {
        return value > limit ? value - limit : value < 0 ? value + limit : value;
    }

    /** An engine that draws the field. */
    interface Subject {
        void frame();

        int drawn();

        int drawCalls();
    }

    @Component("bench.glide")
    record Glide(float x, float y) {}

    static final class Move {
        @Each
        void move(TransformMut place, GlideView glide, Time time) {
            place.positionX(wrap(place.positionX() + glide.x() * time.dt(), WIDTH - SIDE));
            place.positionY(wrap(place.positionY() + glide.y() * time.dt(), HEIGHT - SIDE));
        }
    }

    /** Totals, which JMH sums over the measured iterations. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long frames;
        public long drawCalls;
        public long cpuNanos;
        public long garbage;

        private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

        @Setup(Level.Iteration)
        public void reset() {
            frames = 0;
            drawCalls = 0;
            cpuNanos = 0;
            garbage = 0;
        }

        void count(Subject subject) {
            long bytes = threads.getCurrentThreadAllocatedBytes(), before = threads.getCurrentThreadCpuTime();
            subject.frame();
            cpuNanos += threads.getCurrentThreadCpuTime() - before;
            garbage += threads.getCurrentThreadAllocatedBytes() - bytes;
            if (subject.drawn() != SPRITES) throw new IllegalStateException(subject.drawn() + " sprites were drawn");
            drawCalls += subject.drawCalls();
            frames++;
        }
    }

    @State(Scope.Thread)
    public static class Basalt implements Subject {
        private App app;

        @Setup
        public void start() {
            app = App.start(
                    Basalt::build,
                    LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN)
                            .size(WIDTH, HEIGHT)
                            .threads(1));
        }

        private static void build(App game) {
            World world = game.world();
            world.resource(Environment.class).sky(Sky.solid(Color.BLACK));
            world.resource(GraphicsSettings.class).quality(Quality.MINIMAL);
            world.resource(Canvas.class).size(WIDTH, HEIGHT);
            world.setResource(new PixelScale(1));
            world.spawn(PixelCamera.side().snaps(false).at(WIDTH / 2f, HEIGHT / 2f, 0));
            SpriteAnimation walk = SpriteAnimation.of(walk(world.resource(AssetManager.class)));
            float[] f = field();
            for (int i = 0; i < f.length; i += 4) {
                world.spawn(Transform.at(f[i], f[i + 1], 0), new Glide(f[i + 2], f[i + 3]), walk.step(i / 4 % FRAMES));
            }
            game.add(Stage.UPDATE, new Move());
        }

        private static Asset<SpriteTag> walk(AssetManager assets) {
            Asset<TextureData> atlas =
                    assets.add("atlas", TextureData.of(FRAMES * SIDE, SIDE, (x, y) -> Color.hsv(x / 16f, 1, 1)));
            PixelRect whole = new PixelRect(0, 0, SIDE, SIDE);
            List<SpriteSheet.Frame> frames = IntStream.range(0, FRAMES)
                    .mapToObj(i ->
                            new SpriteSheet.Frame(atlas, null, i * SIDE, 0, whole, 0, SIDE, FRAME_MILLIS, List.of()))
                    .toList();
            Asset<SpriteSheet> sheet =
                    assets.add("sheet", new SpriteSheet(SIDE, SIDE, frames, List.of(), List.of(), atlas));
            Asset<SpriteTag> tag = Asset.of(SpriteTag.class, "walk");
            return assets.add(
                    "walk", new SpriteTag(tag, sheet, "walk", 0, FRAMES - 1, SpriteTag.Direction.FORWARD, 0, ""));
        }

        @Override
        public void frame() {
            app.tick();
            app.frame();
        }

        @Override
        public int drawn() {
            return (int) (app.world().resource(RenderStats.class).triangles() / 2);
        }

        @Override
        public int drawCalls() {
            return app.world().resource(RenderStats.class).drawCalls();
        }

        @TearDown
        public void stop() {
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class InGdx {
        private final GdxSprites peer = new GdxSprites();
    }

    @Benchmark
    public void basalt(Basalt state, Totals totals) {
        totals.count(state);
    }

    @Benchmark
    public void libgdx(InGdx state, Totals totals) {
        totals.count(state.peer);
    }
}
