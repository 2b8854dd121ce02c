package dev.basalt.editor.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import imgui.ImFont;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the panels share. */
@Resource(local = true)
public final class Workspace {
    /** The ImGui payload type of an asset that is dragged. The payload is the {@link Asset}. */
    public static final String DRAGGED_ASSET = "basalt.asset";
    /** The ImGui payload type of entities that are dragged. The payload is a {@code long[]}. */
    public static final String DRAGGED_ENTITIES = "basalt.entities";

    private static final Logger LOG = LoggerFactory.getLogger(Workspace.class);

    /** A line for the status bar. */
    public record Notice(String text, boolean isProblem) {}

    /** A rectangle in ImGui's coordinates. */
    public record Area(float left, float top, float right, float bottom) {}

    private final App app;
    private final Map<String, Area> areas = new HashMap<>();
    private final Selection selection = new Selection();
    private final Operations operations = new Operations(this::attempt);
    private final Options options = new Options();
    private final List<Panel> panels = new ArrayList<>();
    private final List<Asset<TextureData>> textures = new ArrayList<>();
    private final Object2IntMap<Asset<TextureData>> textureIds = new Object2IntOpenHashMap<>();
    private Notice notice = new Notice("", false);
    private @Nullable String toShow;
    private @Nullable ImFont bold;
    private @Nullable ImFont mono;

    public Workspace(App app) {
        this.app = app;
    }

    public App app() {
        return app;
    }

    public World world() {
        return app.world();
    }

    /** Returns the selection, from which the shell drops dead entities before each frame. */
    public Selection selection() {
        return selection;
    }

    public Operations operations() {
        return operations;
    }

    public Options options() {
        return options;
    }

    public void add(Panel panel) {
        panels.add(panel);
    }

    public List<Panel> panels() {
        return Collections.unmodifiableList(panels);
    }

    /** Returns where a panel's content was when it last showed. */
    public Area areaOf(String title) {
        return areas.getOrDefault(title, new Area(0, 0, 0, 0));
    }

    public void reportArea(String title, Area area) {
        areas.put(title, area);
    }

    /** Opens the panel with a title, and brings it to the front. */
    public void show(String title) {
        toShow = title;
    }

    /** Returns the title last given to {@link #show}, once. */
    public @Nullable String takePanelToShow() {
        String title = toShow;
        toShow = null;
        return title;
    }

    /** Says in the status bar what was done. */
    public void inform(String text) {
        notice = new Notice(text, false);
    }

    /** Says in the status bar and the log why something was not done. */
    public void complain(String text) {
        if (!notice.text().equals(text)) LOG.warn(text);
        alert(text);
    }

    /** Says in the status bar what has gone wrong. */
    public void alert(String text) {
        notice = new Notice(text, true);
    }

    /** Runs an action, complains if it throws a {@link BasaltException}, and returns whether it did not. */
    public boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (BasaltException e) {
            complain(String.valueOf(e.getMessage()));
            return false;
        }
    }

    /** Returns a font for {@code ImGui.pushFont}. Ask each time, since a change of scale replaces the fonts. */
    public ImFont boldFont() {
        return Objects.requireNonNull(bold);
    }

    public ImFont monoFont() {
        return Objects.requireNonNull(mono);
    }

    public void useFonts(ImFont boldFont, ImFont monoFont) {
        bold = boldFont;
        mono = monoFont;
    }

    public Notice notice() {
        return notice;
    }

    /** Returns the id under which {@code ImGui.image} shows a texture. */
    public int textureId(Asset<TextureData> texture) {
        if (!textureIds.containsKey(texture)) {
            textures.add(texture);
            textureIds.put(texture, textures.size());
        }
        return textureIds.getInt(texture);
    }

    public Asset<TextureData> texture(long id) {
        return textures.get((int) id - 1);
    }
}
