package dev.basalt.editor.internal.panels;

import dev.basalt.asset.AssetManager;
import dev.basalt.editor.internal.Workspace;

/** Adds this package's panels, in the order of their tabs. */
public final class Panels {
    private Panels() {}

    public static void addTo(Workspace workspace) {
        Catalogue catalogue = new Catalogue(workspace.world().resource(AssetManager.class));
        MaterialPanel materials = new MaterialPanel(workspace, catalogue);
        workspace.add(new InspectorPanel(workspace, catalogue));
        workspace.add(materials);
        workspace.add(new AssetPanel(workspace, catalogue, materials::open));
        workspace.add(new KeysPanel(workspace));
        workspace.add(new ConsolePanel(workspace));
        workspace.add(new ProfilerPanel(workspace));
        workspace.add(new SchedulePanel(workspace));
        workspace.add(new TimelinePanel(workspace));
    }
}
