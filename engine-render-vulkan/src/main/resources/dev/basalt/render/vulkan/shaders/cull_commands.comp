// Writes each indirect command, with a stretch of the list of instances for it.
#include "cull.glsl"

layout(binding = 7) writeonly buffer Draws { uint draws[]; };
// For the statistics: instances, commands that have any, and triangles in two halves.
layout(binding = 8) buffer Totals { uint totals[4]; };

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= cull.commandCount) return;
    uint command = phase * cull.commandCount + index;
    uint count = work[COUNTS + command];
    uint first = atomicAdd(work[PLACED], count);
    // From here on, where the command's next instance goes.
    work[COUNTS + command] = first;
    uint from = cull.templatesAt + 3 * index, to = COMMAND_WORDS * command;
    draws[to] = plan[from];
    draws[to + 1] = count;
    draws[to + 2] = plan[from + 1];
    draws[to + 3] = 0;
    draws[to + 4] = first;
    if (count == 0) return;

    uint high, low;
    umulExtended(count, plan[from + 2], high, low);
    uint before = atomicAdd(totals[2], low);
    atomicAdd(totals[3], high + (before + low < before ? 1 : 0));
    atomicAdd(totals[0], count);
    atomicAdd(totals[1], 1);
}
