package dev.basalt.render.vulkan.internal.device;

/** Something that holds native objects. Unlike {@link AutoCloseable}, closing throws no checked exception. */
public interface Owned extends AutoCloseable {
    @Override
    void close();
}
