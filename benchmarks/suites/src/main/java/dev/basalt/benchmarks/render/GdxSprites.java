package dev.basalt.benchmarks.render;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The sprites in libGDX at its best: plain arrays and the largest {@code SpriteBatch}. Its OpenGL only copies the buffers
 * that it is given, which is the least that a driver must do, so none of a software driver's work is charged to it.
 */
final class GdxSprites implements Sprites.Subject {
    private static final int LARGEST_BATCH = 8191;
    private static final float DT = 1 / 60f;
    private static final float FRAMES_PER_SECOND = 1000f / Sprites.FRAME_MILLIS;

    private final float[] field = Sprites.field();
    /** Each sprite's place in the animation, in frames. */
    private final float[] phases = new float[Sprites.SPRITES];

    private final ByteBuffer device = ByteBuffer.allocateDirect(1 << 20);
    private final TextureRegion[] frames;
    private final SpriteBatch batch;
    private int drawn;

    @SuppressWarnings("StaticAssignmentInConstructor") // libGDX keeps its back end in static fields.
    GdxSprites() {
        GdxNativesLoader.load();
        Gdx.gl20 = stub(GL20.class, this::gl);
        Gdx.gl = Gdx.gl20;
        Gdx.app = stub(Application.class, (proxy, method, arguments) -> one(method));
        Gdx.graphics = stub(Graphics.class, (proxy, method, arguments) -> one(method));
        Texture atlas = new Texture(Sprites.FRAMES * Sprites.SIDE, Sprites.SIDE, Pixmap.Format.RGBA8888);
        frames = TextureRegion.split(atlas, Sprites.SIDE, Sprites.SIDE)[0];
        batch = new SpriteBatch(LARGEST_BATCH);
        for (int i = 0; i < phases.length; i++) phases[i] = i % Sprites.FRAMES;
    }

    @Override
    public void frame() {
        drawn = 0;
        batch.begin();
        for (int i = 0; i < phases.length; i++) {
            float x = Sprites.wrap(field[4 * i] + field[4 * i + 2] * DT, Sprites.WIDTH - Sprites.SIDE);
            float y = Sprites.wrap(field[4 * i + 1] + field[4 * i + 3] * DT, Sprites.HEIGHT - Sprites.SIDE);
            field[4 * i] = x;
            field[4 * i + 1] = y;
            phases[i] = Sprites.wrap(phases[i] + FRAMES_PER_SECOND * DT, Sprites.FRAMES);
            batch.draw(frames[(int) phases[i] % Sprites.FRAMES], x, y);
        }
        batch.end();
    }

    @Override
    public int drawn() {
        return drawn;
    }

    @Override
    public int drawCalls() {
        return batch.renderCalls;
    }

    private @Nullable Object gl(Object proxy, Method method, Object[] arguments) {
        switch (method.getName()) {
            case "glBufferData" -> {
                if (arguments[2] instanceof ByteBuffer data) device.put(0, data, 0, (Integer) arguments[1]);
            }
            case "glDrawElements" -> drawn += (Integer) arguments[1] / 6;
            case "glGetShaderiv", "glGetProgramiv" -> {
                int asked = (Integer) arguments[1];
                ((IntBuffer) arguments[2])
                        .put(0, asked == GL20.GL_COMPILE_STATUS || asked == GL20.GL_LINK_STATUS ? 1 : 0);
            }
            default -> {}
        }
        return one(method);
    }

    /** A name, a size or a location that libGDX takes for a good one. */
    private static @Nullable Object one(Method method) {
        Class<?> type = method.getReturnType();
        if (type == int.class) return 1;
        return type == boolean.class ? Boolean.TRUE : null;
    }

    private static <T> T stub(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
