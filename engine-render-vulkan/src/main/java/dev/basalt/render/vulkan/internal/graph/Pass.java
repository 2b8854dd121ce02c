package dev.basalt.render.vulkan.internal.graph;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One step of a frame and what it touches. A pass with attachments runs inside a rendering scope that the graph opens.
 *
 * @param <C> what the body is given to record with
 */
public final class Pass<C> {
    /**
     * A use of parts {@code first} to {@code end}, exclusive.
     *
     * @param needsContents false where the pass overwrites the whole of those parts
     */
    record Use(GraphResource resource, int first, int end, Access access, boolean needsContents) {}

    /** A render target; a multisampled one may be averaged into {@code resolve} when the pass ends. */
    public record Attachment(
            GraphImage image,
            int mip,
            int layer,
            Load load,
            Access access,
            @Nullable GraphImage resolve) {}

    public final String name;
    final List<Use> uses = new ArrayList<>();
    final List<Attachment> attachments = new ArrayList<>();
    boolean sideEffect;
    private Consumer<C> body = context -> {};

    Pass(String name) {
        this.name = name;
    }

    /** Draws into a colour or a depth image, as its format says. Colour locations follow the order of the calls. */
    public Pass<C> target(GraphImage image, Load load) {
        return attach(image, 0, 0, load, null);
    }

    public Pass<C> targetMip(GraphImage image, int mip, Load load) {
        return attach(image, mip, 0, load, null);
    }

    /** Draws into one layer or cube face. The others keep what earlier passes left, since a mip's layers are tracked as one. */
    public Pass<C> targetLayer(GraphImage image, int mip, int layer, Load load) {
        return attach(image, mip, layer, load, null);
    }

    /** Draws into every layer of a colour array at once, each at a location of its own. */
    public Pass<C> targetLayers(GraphImage image, Load load) {
        attach(image, 0, 0, load, null);
        for (int layer = 1; layer < image.spec.layers(); layer++) {
            attachments.add(new Attachment(image, 0, layer, load, Access.COLOR_ATTACHMENT, null));
        }
        return this;
    }

    /** Tests against a depth image without writing it. Shaders may sample it too, as {@link Access#DEPTH_READ_ONLY}. */
    public Pass<C> testDepth(GraphImage depth) {
        if (depth.spec.aspect() != VK_IMAGE_ASPECT_DEPTH_BIT) throw misuse("cannot test against '" + depth + "'");
        return attach(new Attachment(depth, 0, 0, Load.KEEP, Access.DEPTH_READ_ONLY, null));
    }

    /** Draws into a multisampled colour image and resolves it. */
    public Pass<C> target(GraphImage samples, Load load, GraphImage resolve) {
        if (samples.spec.samples() == 1 || !samples.spec.withSamples(1).equals(resolve.spec.withMips(1))) {
            throw misuse("cannot resolve '" + samples + "' into '" + resolve + "'");
        }
        use(resolve, 0, 1, Access.COLOR_ATTACHMENT, false);
        return attach(samples, 0, 0, load, resolve);
    }

    public Pass<C> read(GraphResource resource, Access access) {
        return use(resource, 0, resource.parts(), requireWrites(access, false), true);
    }

    public Pass<C> readMip(GraphImage image, int mip, Access access) {
        return use(image, mip, mip + 1, requireWrites(access, false), true);
    }

    /** Overwrites the whole resource, so that what it held is not needed. */
    public Pass<C> write(GraphResource resource, Access access) {
        return use(resource, 0, resource.parts(), requireWrites(access, true), false);
    }

    public Pass<C> writeMip(GraphImage image, int mip, Access access) {
        return use(image, mip, mip + 1, requireWrites(access, true), false);
    }

    /** Changes part of the resource, or reads it as it writes. */
    public Pass<C> modify(GraphResource resource, Access access) {
        return use(resource, 0, resource.parts(), requireWrites(access, true), true);
    }

    /** Keeps the pass even if nothing reads what it writes. */
    public Pass<C> sideEffect() {
        sideEffect = true;
        return this;
    }

    /** Sets what records the pass's commands, once a frame. */
    public void records(Consumer<C> commands) {
        body = commands;
    }

    public void record(C context) {
        body.accept(context);
    }

    private Pass<C> attach(GraphImage image, int mip, int layer, Load load, @Nullable GraphImage resolve) {
        boolean depth = image.spec.aspect() == VK_IMAGE_ASPECT_DEPTH_BIT;
        Access access = depth ? Access.DEPTH_ATTACHMENT : Access.COLOR_ATTACHMENT;
        return attach(new Attachment(image, mip, layer, load, access, resolve));
    }

    private Pass<C> attach(Attachment added) {
        ImageSpec spec = added.image.spec;
        if (spec.kind() == ImageSpec.Kind.VOLUME || added.layer < 0 || added.layer >= spec.layers()) {
            throw misuse("cannot draw into layer " + added.layer + " of '" + added.image + "'");
        }
        for (Attachment other : attachments) {
            ImageSpec first = other.image.spec;
            if (first.mipWidth(other.mip) != spec.mipWidth(added.mip)
                    || first.mipHeight(other.mip) != spec.mipHeight(added.mip)
                    || first.samples() != spec.samples()) {
                throw misuse("has targets '" + other.image + "' and '" + added.image + "' of different sizes");
            }
        }
        attachments.add(added);
        // Layers that an earlier pass or the image's owner filled must survive the drawing of this one.
        boolean othersFilled = spec.layers() > 1 && added.image.filled(added.mip);
        boolean needsContents = othersFilled || added.load instanceof Load.Keep;
        return use(added.image, added.mip, added.mip + 1, added.access, needsContents);
    }

    private Pass<C> use(GraphResource resource, int first, int end, Access access, boolean needsContents) {
        if (first < 0 || end > resource.parts()) {
            throw misuse("uses mip " + first + " of '" + resource + "', which has " + resource.parts());
        }
        if ((resource instanceof GraphImage ? access.imageUsage : access.bufferUsage) == 0) {
            throw misuse("cannot use '" + resource + "' as " + access);
        }
        if (access.writes() && resource.lifetime == GraphResource.Lifetime.PREVIOUS) {
            throw misuse("writes '" + resource + "', which belongs to the last frame");
        }
        for (Use other : uses) {
            boolean overlaps = other.resource == resource && other.first < end && first < other.end;
            boolean twoLayouts = resource instanceof GraphImage && other.access.layout != access.layout;
            if (overlaps && (twoLayouts || access.writes() || other.access.writes())) {
                throw misuse("uses '" + resource + "' as both " + other.access + " and " + access);
            }
        }
        if (access.writes() && resource instanceof GraphImage image) image.written.set(first, end);
        uses.add(new Use(resource, first, end, access, needsContents));
        return this;
    }

    private Access requireWrites(Access access, boolean writes) {
        if (access.writes() != writes) throw misuse("declares " + access + " as a " + (writes ? "write" : "read"));
        return access;
    }

    private IllegalArgumentException misuse(String what) {
        return new IllegalArgumentException("Pass '" + name + "' " + what);
    }
}
