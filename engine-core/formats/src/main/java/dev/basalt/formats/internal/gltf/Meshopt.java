package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.LoadContext;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.NativeBytes;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Decodes a meshopt buffer view. The library checks the data but only asserts its arguments, so those are checked here. */
final class Meshopt {
    private Meshopt() {}

    static ByteBuffer decode(LoadContext context, Json extension, ByteBuffer compressed) {
        int count = extension.get("count").integer();
        int stride = extension.get("byteStride").integer();
        String mode = extension.get("mode").text();
        String filter = extension.get("filter").text("NONE");
        boolean fitsMode = switch (mode) {
            case "ATTRIBUTES" -> stride > 0 && stride <= 256 && stride % 4 == 0;
            case "TRIANGLES" -> (stride == 2 || stride == 4) && count % 3 == 0 && filter.equals("NONE");
            case "INDICES" -> (stride == 2 || stride == 4) && filter.equals("NONE");
            default -> throw extension.get("mode").unknown();
        };
        boolean fitsFilter = switch (filter) {
            case "NONE", "EXPONENTIAL" -> true;
            case "OCTAHEDRAL", "COLOR" -> stride == 4 || stride == 8;
            case "QUATERNION" -> stride == 8;
            default -> throw extension.get("filter").unknown();
        };
        if (!fitsMode || !fitsFilter || count == 0) {
            throw extension.error("cannot have " + count + " elements of " + stride + " bytes in mode " + mode
                    + " with filter " + filter);
        }
        try (var target = new NativeBytes(Bytes.reserve(context, (long) count * stride));
                var source = NativeBytes.copyOf(compressed)) {
            int result = switch (mode) {
                case "ATTRIBUTES" ->
                    MeshOptimizer.meshopt_decodeVertexBuffer(target.buffer(), count, stride, source.buffer());
                case "TRIANGLES" ->
                    MeshOptimizer.meshopt_decodeIndexBuffer(target.buffer(), count, stride, source.buffer());
                default -> MeshOptimizer.meshopt_decodeIndexSequence(target.buffer(), count, stride, source.buffer());
            };
            if (result != 0) throw extension.error("holds damaged or truncated data");
            long address = MemoryUtil.memAddress(target.buffer());
            switch (filter) {
                case "OCTAHEDRAL" -> MeshOptimizer.nmeshopt_decodeFilterOct(address, count, stride);
                case "QUATERNION" -> MeshOptimizer.nmeshopt_decodeFilterQuat(address, count, stride);
                case "EXPONENTIAL" -> MeshOptimizer.nmeshopt_decodeFilterExp(address, count, stride);
                case "COLOR" -> MeshOptimizer.nmeshopt_decodeFilterColor(address, count, stride);
                default -> {}
            }
            return target.toHeap();
        }
    }
}
