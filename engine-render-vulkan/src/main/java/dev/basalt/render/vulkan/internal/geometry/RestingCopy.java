package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;

import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.graphics.internal.shared.RestingInstances;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.view.Services;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;

/** The resting instances on the device. Only the pages that have changed are uploaded. */
final class RestingCopy implements Owned {
    /** The pages in a chapter: what the CPU culls as one, and one group of threads takes. */
    static final int CHAPTER = 64;

    private static final int PAGE_WORDS = RestingInstances.PAGE * Instances.WORDS;

    final GrowingBuffer instances;
    final GrowingBuffer boxes;

    /** The least and the greatest corner of a box around each chapter; inside out if it is empty. */
    private final List<Vector3f> corners = new ArrayList<>();

    private long revision = -1;

    RestingCopy(Services services) {
        instances = new GrowingBuffer(services, "resting instances", VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT);
        boxes = new GrowingBuffer(services, "page boxes", VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT);
    }

    /** Catches up, and returns the bytes that it sent. */
    long update(Frame frame, RestingInstances source) {
        if (source.revision() == revision) return 0;
        int pages = source.pageCount();
        boolean lost = instances.reserve((long) pages * PAGE_WORDS * Integer.BYTES);
        lost |= boxes.reserve((long) pages * RestingInstances.PAGE_FLOATS * Float.BYTES);
        long since = lost ? -1 : revision;
        revision = source.revision();

        Transfers.order(frame.commands, Access.GRAPHICS_STORAGE_READ, Access.TRANSFER_WRITE);
        Transfers.order(frame.commands, Access.COMPUTE_STORAGE_READ, Access.TRANSFER_WRITE);
        Transfers.order(frame.commands, Access.TRANSFER_WRITE, Access.TRANSFER_WRITE);
        long sent = 0;
        for (int page = 0; page < pages; page++) {
            int first = page;
            while (page < pages && source.revision(page) > since) page++;
            if (page > first) sent += upload(frame, source, first, page - first);
        }
        for (int page = 0; page < pages; page++) {
            if (source.revision(page) <= since) continue;
            measure(source, page / CHAPTER);
            page |= CHAPTER - 1;
        }
        Transfers.order(frame.commands, Access.TRANSFER_WRITE, Access.COMPUTE_STORAGE_READ);
        Transfers.order(frame.commands, Access.TRANSFER_WRITE, Access.GRAPHICS_STORAGE_READ);
        return sent;
    }

    /** Appends the chapters that a frustum touches, each with {@code mark} added. */
    void select(Frustum frustum, int mark, IntArrayList dest) {
        for (int i = 0; i < corners.size(); i += 2) {
            Vector3f min = corners.get(i);
            Vector3f max = corners.get(i + 1);
            if (min.x <= max.x && frustum.touches(min, max)) dest.add(i / 2 + mark);
        }
    }

    private void measure(RestingInstances source, int chapter) {
        while (corners.size() < 2 * (chapter + 1)) corners.add(new Vector3f());
        Vector3f min = corners.get(2 * chapter).set(Float.POSITIVE_INFINITY);
        Vector3f max = corners.get(2 * chapter + 1).set(Float.NEGATIVE_INFINITY);
        float[] box = source.boxes();
        for (int page = chapter * CHAPTER; page < Math.min(source.pageCount(), (chapter + 1) * CHAPTER); page++) {
            int at = page * RestingInstances.PAGE_FLOATS;
            for (int axis = 0; axis < 3 && box[at + 7] != 0; axis++) {
                min.setComponent(axis, Math.min(min.get(axis), box[at + axis] - box[at + 4 + axis]));
                max.setComponent(axis, Math.max(max.get(axis), box[at + axis] + box[at + 4 + axis]));
            }
        }
    }

    private long upload(Frame frame, RestingInstances source, int first, int pages) {
        int words = pages * PAGE_WORDS;
        memIntBuffer(frame.uploads.allocate((long) words * Integer.BYTES), words)
                .put(source.words(), first * PAGE_WORDS, words);
        copy(frame, instances, (long) first * PAGE_WORDS, words);
        int floats = pages * RestingInstances.PAGE_FLOATS;
        memFloatBuffer(frame.uploads.allocate((long) floats * Float.BYTES), floats)
                .put(source.boxes(), first * RestingInstances.PAGE_FLOATS, floats);
        copy(frame, boxes, (long) first * RestingInstances.PAGE_FLOATS, floats);
        return (long) (words + floats) * Integer.BYTES;
    }

    private static void copy(Frame frame, GrowingBuffer target, long firstWord, long words) {
        try (MemoryStack stack = stackPush()) {
            VkBufferCopy.Buffer region = VkBufferCopy.calloc(1, stack)
                    .srcOffset(frame.uploads.offset())
                    .dstOffset(firstWord * Integer.BYTES)
                    .size(words * Integer.BYTES);
            vkCmdCopyBuffer(frame.commands, frame.uploads.buffer(), target.handle(), region);
        }
    }

    @Override
    public void close() {
        instances.close();
        boxes.close();
    }
}
