package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;

import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.graphics.internal.shared.Look;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.material.MaterialShaders;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What all views share of the meshes that they draw. */
public final class Geometry implements Owned {
    /** The pipeline layout of sets 0 to 2, for binding them before meshes are drawn. */
    public final long layout;

    final Services services;
    final MaterialShaders materials;
    final RestingCopy resting;
    final Poses poses;
    final CullPipelines culling;

    /** Of set 1, which holds the instances. */
    final long instanceSetLayout;

    /** By look id; null where there is no look, or it has not loaded. */
    final ObjectArrayList<@Nullable Drawable> drawables = new ObjectArrayList<>();

    /** Changes whenever some drawable needs other pipelines. */
    long revision;

    /** Whether this frame waits for all that it needs. */
    boolean patient = true;

    /** The pixels by which a level of detail may stray in this frame. */
    float detailTolerance;

    boolean metTransmission;

    /** The bytes of instances that this frame has sent to the device. */
    long instanceBytes;

    private final List<PassPipelines> passes = new ArrayList<>();
    private long frameNumber;
    private long submission;

    public Geometry(Services services) {
        this.services = services;
        SharedSets sets = services.sets();
        instanceSetLayout = services.pipelines().setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER);
        layout = services.pipelines().layout(SharedSets.PUSH_BYTES, sets.view, instanceSetLayout, sets.lighting);
        materials = new MaterialShaders(services, instanceSetLayout);
        resting = new RestingCopy(services);
        poses = new Poses(services);
        culling = new CullPipelines(services.pipelines());
    }

    /**
     * Starts a frame, which may take several submissions.
     *
     * @param waits whether it waits for pipelines, instead of leaving out what lacks one
     * @param coarseness the factor on the settings' detail tolerance
     */
    public void beginFrame(boolean waits, float coarseness) {
        detailTolerance = coarseness * services.scene().settings().detailTolerance();
        patient = waits;
        frameNumber++;
        instanceBytes = 0;
    }

    /** Starts each submission, before any view prepares. */
    public void prepare(Frame frame) {
        submission++;
        materials.beginFrame();
        DrawList list = services.scene().drawList();
        instanceBytes += resting.update(frame, list.resting());
        drawables.size(list.looks().size());
        for (int id = 0; id < drawables.size(); id++) follow(id, list.looks().get(id));
    }

    public boolean isPatient() {
        return patient;
    }

    public long instanceBytes() {
        return instanceBytes;
    }

    /** Asks for a look's mesh, and returns its drawable if that has arrived. */
    @Nullable
    Drawable request(Frame frame, int id, boolean withLevels) {
        Drawable drawable = drawables.get(id);
        if (drawable == null) return null;
        if (drawable.meshAskedIn != submission) {
            drawable.meshAskedIn = submission;
            GpuMesh mesh = services.residency().mesh(frame, drawable.look.mesh());
            // A reloaded mesh's old copy serves only while the pipelines fit it.
            boolean usable = mesh != null && mesh.indexCount > 0 && mesh.layout.equals(drawable.layout);
            drawable.mesh = usable ? mesh : null;
            drawable.levels = null;
            if (drawable.mesh != null) drawable.measure(drawable.mesh);
        }
        if (drawable.mesh == null) return null;
        // A material that moves vertices needs them all, however flat the mesh is.
        if (withLevels && drawable.material.shader().vertexCode() == null && drawable.levelsAskedIn != submission) {
            drawable.levelsAskedIn = submission;
            drawable.levels = services.residency().levels(frame, drawable.look.mesh());
        }
        return drawable;
    }

    /** Notes that this frame really draws a look. */
    void use(Drawable drawable) {
        if (drawable.look.deformation() != null) poses.draw(drawable, drawable.mesh(), frameNumber);
    }

    PassPipelines pipelinesFor(MeshPass pass, @Nullable String fragmentShader) {
        for (PassPipelines known : passes) {
            if (known.pass.equals(pass) && Objects.equals(known.fragmentShader, fragmentShader)) return known;
        }
        PassPipelines added = new PassPipelines(passes.size(), pass, fragmentShader, materials);
        passes.add(added);
        return added;
    }

    private void follow(int id, @Nullable Look look) {
        Drawable drawable = drawables.get(id);
        if (drawable != null && drawable.look != look) {
            poses.drop(drawable);
            drawables.set(id, null);
            drawable = null;
        }
        if (look == null || !look.ready()) return;
        int code = materials.revision(look.material());
        if (drawable == null) {
            drawable = new Drawable(look);
            drawables.set(id, drawable);
        } else if (drawable.material == look.material()
                && drawable.code == code
                && drawable.layout == look.layout()
                && drawable.faded == look.faded()) {
            return;
        }
        drawable.material = look.material();
        drawable.layout = look.layout();
        drawable.code = code;
        drawable.faded = look.faded();
        drawable.variants.clear();
        metTransmission |= look.material().transmission() > 0;
        revision++;
    }

    @Override
    public void close() {
        for (Drawable drawable : drawables) {
            if (drawable != null) poses.drop(drawable);
        }
        resting.close();
    }
}
