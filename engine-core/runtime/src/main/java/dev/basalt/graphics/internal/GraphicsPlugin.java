package dev.basalt.graphics.internal;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.graphics.internal.shared.FrameStats;
import dev.basalt.graphics.internal.shared.LightList;
import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.graphics.internal.shared.PickRequests;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import org.jspecify.annotations.Nullable;

/** The graphics resources, which exist in every mode, and the systems that fill the draw list, unless headless. */
public final class GraphicsPlugin implements Plugin, Reloadable {
    private final PostProcessing post = new PostProcessing();
    private final Overlay overlay = new Overlay();
    private @Nullable LineRecorder lines;

    @Override
    public void forget(Reload reload) {
        post.passes().forEach(post::remove);
    }

    @Override
    public void start(App app) {
        World world = app.world();
        world.setResource(new LineRecorder(false));
        world.setResource(new Environment());
        world.setResource(new GraphicsSettings());
        world.setResource(post);
        world.setResource(new FrameStats());
        world.setResource(new LightList());
        world.setResource(new PickRequests());
        world.setResource(new DrawList());
        world.setResource(new Quads());
        world.setResource(overlay);
        if (app.options().mode() != LaunchOptions.Mode.HEADLESS) fillDrawList(app);
    }

    void fillDrawList(App app) {
        World world = app.world();
        LineRecorder recorder = new LineRecorder(true);
        lines = recorder;
        world.setResource(recorder);
        world.setResource(new Extraction(world));
        app.add(Stage.FRAME_UPDATE, "EndTickLines", unused -> recorder.endTick());
        app.add(
                Stage.FRAME_UPDATE,
                "ClearQuads",
                current -> current.resource(Quads.class).clear());
        app.add(Stage.CULLING, new ExtractMeshes());
        app.add(Stage.CULLING, new ChooseSun());
        app.add(Stage.CULLING, new GatherLights());
        app.add(
                Stage.RENDER,
                "CollectLines",
                current -> recorder.collect(current.resource(DrawList.class).lines()));
    }

    @Override
    public void beforeFrame(App app) {
        overlay.clear();
    }

    @Override
    public void beforeTick(App app) {
        if (lines != null) lines.beginTick();
    }
}
