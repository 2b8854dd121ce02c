package dev.basalt.render.vulkan.internal.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.system.MemoryUtil.memSet;
import static org.lwjgl.system.libc.LibCStdlib.nfree;
import static org.lwjgl.system.libc.LibCStdlib.nmalloc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DriverHeapTest {
    private static final int BLOCK_BYTES = 64 << 10;
    /** 100 MiB, which is more than glibc ever keeps of its own accord. */
    private static final int BLOCKS = 1600;

    private static final int PAGES = BLOCKS * (BLOCK_BYTES / 4096);

    @Test
    void aSecondFrameReusesThePagesOfTheFirst() throws IOException {
        Path maps = Path.of("/proc/self/maps");
        assumeTrue(Files.exists(maps) && Files.readString(maps).contains("/libc.so.6"), "needs glibc");

        assertThat(DriverHeap.keepFreedMemory(Map.of())).isTrue();
        allocateAndFree();
        long before = pageFaults();
        allocateAndFree();

        assertThat(pageFaults() - before).isLessThan(PAGES / 10);
    }

    @Test
    void leavesAHeapThatTheUserHasTuned() {
        assertThat(DriverHeap.keepFreedMemory(Map.of("MALLOC_TOP_PAD_", "131072")))
                .isFalse();
        assertThat(DriverHeap.keepFreedMemory(Map.of("GLIBC_TUNABLES", "glibc.malloc.trim_threshold=0")))
                .isFalse();
    }

    private static void allocateAndFree() {
        long[] blocks = new long[BLOCKS];
        for (int i = 0; i < BLOCKS; i++) {
            blocks[i] = nmalloc(BLOCK_BYTES);
            memSet(blocks[i], 1, BLOCK_BYTES);
        }
        for (long block : blocks) nfree(block);
    }

    /** This thread's minor faults: the eighth field after its name. */
    private static long pageFaults() throws IOException {
        String stat = Files.readString(Path.of("/proc/thread-self/stat"));
        return Long.parseLong(stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[7]);
    }
}
