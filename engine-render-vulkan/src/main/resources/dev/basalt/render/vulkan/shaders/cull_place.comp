// Puts each instance that was found in its command's stretch of the list.
#include "cull.glsl"

// The commands of both phases, and then the list.
layout(binding = 7) writeonly buffer Draws { uint draws[]; };

void main() {
    uint found = min(work[FOUND + phase], cull.capacity);
    for (uint i = gl_GlobalInvocationID.x; i < found; i += gl_NumWorkGroups.x * gl_WorkGroupSize.x) {
        uint place = atomicAdd(work[COUNTS + work[cull.foundAt + 2 * i + 1]], 1);
        draws[2 * COMMAND_WORDS * cull.commandCount + place] = work[cull.foundAt + 2 * i];
    }
}
