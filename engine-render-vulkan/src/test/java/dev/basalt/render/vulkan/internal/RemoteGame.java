package dev.basalt.render.vulkan.internal;

import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.input.Actions;
import dev.basalt.input.Axis;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.Devices;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.input.MouseAxis;
import dev.basalt.input.MouseButton;
import dev.basalt.math.Ray;
import dev.basalt.render.vulkan.internal.device.Vk;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import dev.basalt.window.WindowMode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A game for another process to drive: it prints what its ticks see, and takes commands on standard input. */
final class RemoteGame implements Game {
    static final Color SKY = Color.srgb(0x3060c0);
    /** The target's centre as a share of the window from its top left, when the window is 4 by 3. */
    static final float TARGET_X = 0.75f;

    static final float TARGET_Y = 0.25f;

    private static final Button JUMP = Button.of("jump", Key.SPACE);
    private static final Button FIRE = Button.of("fire", MouseButton.LEFT);
    private static final Axis LOOK = Axis.of("look", MouseAxis.X);
    private static final Axis ZOOM = Axis.of("zoom", MouseAxis.WHEEL_Y);

    private final BlockingQueue<String> commands = new LinkedBlockingQueue<>();
    private String lastState = "";
    private long frames;

    public static void main(String[] args) {
        Engine.run(new RemoteGame(), args);
    }

    static final class PrintActions {
        @Run
        void print(Input input, @Scratch Ray ray) {
            Actions pad = input.of(0);
            if (pad.pressed(JUMP)) System.out.println("jump pressed");
            if (pad.released(JUMP)) System.out.println("jump released");
            if (pad.axis(ZOOM) != 0) System.out.println("zoom " + pad.axis(ZOOM));
            if (pad.axis(LOOK) != 0) System.out.println("look " + pad.axis(LOOK));
            if (pad.pressed(FIRE) && pad.pointer(ray)) {
                System.out.println(
                        "fire " + ray.origin().x() + " " + ray.origin().y());
            }
        }
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        world.resource(Bindings.class).declare(JUMP, FIRE, LOOK, ZOOM);
        world.resource(Window.class).title("Remote");
        world.resource(Environment.class).sky(Sky.solid(SKY));
        world.resource(GraphicsSettings.class).quality(Quality.MINIMAL).toneMapping(ToneMapping.NONE);
        world.spawn(Transform.at(0, 0, 5), Camera.orthographic(6));
        world.spawn(
                Transform.at(2, 1.5f, 0).scaled(0.25f),
                Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.RED));
        app.add(Stage.UPDATE, new PrintActions());
        app.add(Stage.FRAME_UPDATE, "Remote", this::frame);
        Thread reader = new Thread(() -> new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(commands::add));
        reader.setDaemon(true);
        reader.start();
    }

    private void frame(World world) {
        frames++;
        Window window = world.resource(Window.class);
        String state = "window " + window.framebufferWidth() + "x" + window.framebufferHeight() + " scale "
                + window.contentScale() + (window.focused() ? " focused" : " unfocused");
        if (!state.equals(lastState)) System.out.println(state);
        lastState = state;
        if (window.closeRequested()) System.out.println("close requested");
        String typed = world.resource(Devices.class).text();
        if (!typed.isEmpty()) System.out.println("typed " + typed);

        String command = commands.poll();
        if (command == null) return;
        String[] words = command.split(" ");
        switch (words[0]) {
            case "size" -> window.size(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
            case "mode" -> window.mode(WindowMode.valueOf(words[1]));
            case "vsync" -> window.vsync(Boolean.parseBoolean(words[1]));
            case "capture" -> window.cursorCaptured(Boolean.parseBoolean(words[1]));
            case "quitsOnClose" -> window.quitsOnClose(Boolean.parseBoolean(words[1]));
            case "title" -> window.title(words[1]);
            case "sky" -> world.resource(Environment.class).sky(Sky.solid(Color.srgb(Integer.parseInt(words[1]))));
            case "images" ->
                System.out.println(
                        "images " + world.resource(Backend.class).presenter().imageCount());
            case "frames" -> System.out.println("frames " + frames + " " + System.nanoTime() / 1_000_000);
            // No driver can be made to lose its device, so this only raises the result that it would return.
            case "loseDevice" -> Vk.check(VK_ERROR_DEVICE_LOST, "submit a frame");
            default -> throw new IllegalArgumentException(command);
        }
    }
}
