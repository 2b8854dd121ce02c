package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;

import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.window.internal.shared.Desktop;
import dev.basalt.window.internal.shared.ToolWindow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Vector2f;

/** The real windows for all but the main one of a {@link Desktop}, each with its own surface and swapchain. */
public final class SideWindows implements Owned {
    private record Side(GlfwWindow window, Presenter presenter, Closer owned) {}

    private final Gpu gpu;
    private final Desktop desktop;
    private final GlfwWindow main;
    private final Map<ToolWindow, Side> sides = new LinkedHashMap<>();
    private final Vector2f cursor = new Vector2f();
    private List<String> monitorNames = List.of();

    public SideWindows(Gpu gpu, Desktop desktop, GlfwWindow main) {
        this.gpu = gpu;
        this.desktop = desktop;
        this.main = main;
    }

    /** Opens, closes and changes windows. The main window's poll follows, which takes in the events of all. */
    public void apply() {
        for (ToolWindow known : List.copyOf(sides.keySet())) {
            if (!desktop.windows().contains(known)) {
                Objects.requireNonNull(sides.remove(known)).owned.close();
            }
        }
        for (ToolWindow wanted : desktop.windows()) {
            GlfwWindow window = wanted == desktop.main() ? main : sides.computeIfAbsent(wanted, this::open).window;
            if (window != main) window.apply();
            if (wanted.takeFocusRequest()) window.focus();
        }
    }

    public void report() {
        for (Side side : sides.values()) side.window.report();
        if (!monitorNames.equals(desktop.main().state().monitors())) {
            monitorNames = desktop.main().state().monitors();
            desktop.reportMonitors(main.monitorPlaces());
        }
        if (sides.isEmpty()) return;
        main.cursorOnDesktop(cursor);
        desktop.reportCursor(cursor.x, cursor.y);
    }

    /** Only the main window waits for the display, or each further one would divide the frame rate. */
    public void record(Frame frame, Function<ToolWindow, GpuImage> pictures) {
        sides.forEach((window, side) -> {
            if (desktop.windows().contains(window) && !window.state().minimized()) {
                side.presenter.record(frame, pictures.apply(window), false);
            }
        });
    }

    public void present() {
        for (Side side : sides.values()) side.presenter.present();
    }

    private Side open(ToolWindow wanted) {
        Closer owned = new Closer();
        try {
            GlfwWindow window = owned.add(new GlfwWindow(wanted.state(), wanted.input(), main));
            long surface = window.createSurface(gpu.instance);
            owned.onClose(() -> vkDestroySurfaceKHR(gpu.instance.handle, surface, null));
            return new Side(window, owned.add(new Presenter(gpu, surface)), owned);
        } catch (RuntimeException e) {
            owned.close();
            throw e;
        }
    }

    @Override
    public void close() {
        for (Side side : sides.values()) side.owned.close();
    }
}
