package dev.basalt.render.vulkan.internal.overlay;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.window.Window;
import dev.basalt.window.internal.shared.Desktop;
import dev.basalt.window.internal.shared.ToolWindow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a picture for each of an editor's windows, in any of which the game's own may show. */
public final class ToolPictures implements Owned {
    private static final class Sheet implements Owned {
        final OverlayPass pass;

        @Nullable
        GpuImage picture;

        Sheet(OverlayPass pass) {
            this.pass = pass;
        }

        @Override
        public void close() {
            pass.close();
            if (picture != null) picture.close();
        }
    }

    private final Services services;
    private final Desktop desktop;
    private final Map<ToolWindow, Sheet> sheets = new LinkedHashMap<>();

    public ToolPictures(Services services, Desktop desktop) {
        this.services = services;
        this.desktop = desktop;
    }

    /** Follows the windows that open and close, and asks for their textures. */
    public void prepare(Frame frame) {
        for (ToolWindow known : List.copyOf(sheets.keySet())) {
            if (!desktop.windows().contains(known)) {
                services.frames().retire(Objects.requireNonNull(sheets.remove(known)));
            }
        }
        for (ToolWindow window : desktop.windows()) {
            sheets.computeIfAbsent(window, added -> new Sheet(new OverlayPass(services, added::overlay)))
                    .pass
                    .prepare(frame);
        }
    }

    /** Like the game's picture, each is ready for {@link Access#TRANSFER_READ} afterwards. */
    public void record(Frame frame, GpuImage game) {
        sheets.forEach((window, sheet) -> {
            Window state = window.state();
            ImageSpec spec = ImageSpec.of(
                    Math.max(1, state.framebufferWidth()), Math.max(1, state.framebufferHeight()), game.spec.format());
            if (sheet.picture == null || !sheet.picture.spec.equals(spec)) {
                if (sheet.picture != null) services.frames().retire(sheet.picture);
                sheet.picture = null;
                int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
                sheet.picture = GpuImage.allocate(services.gpu(), "editor window", spec, usage);
            }
            sheet.pass.record(frame, sheet.picture, game);
        });
    }

    /** Returns what was last drawn for a window. */
    public GpuImage of(ToolWindow window) {
        return Objects.requireNonNull(Objects.requireNonNull(sheets.get(window)).picture, "Nothing has been drawn");
    }

    public GpuImage main() {
        return of(desktop.main());
    }

    @Override
    public void close() {
        sheets.values().forEach(Sheet::close);
    }
}
