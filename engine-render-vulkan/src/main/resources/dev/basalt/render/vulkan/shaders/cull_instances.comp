// Finds the instances to draw and their commands: those of the listed pages, then the moving ones or, in the late
// phase, those that seemed hidden.
#include "cull.glsl"

Box boxOf(mat3x4 rows, vec3 centre, vec3 extent) {
    mat4x3 matrix = transpose(rows);
    return Box(matrix * vec4(centre, 1.0), mat3(matrix[0] * extent.x, matrix[1] * extent.y, matrix[2] * extent.z));
}

mat3x4 restingRows(uint slot) {
    return mat3x4(
        uintBitsToFloat(AT(resting, 4 * slot)),
        uintBitsToFloat(AT(resting, 4 * slot + 1)),
        uintBitsToFloat(AT(resting, 4 * slot + 2)));
}

void keep(uint instance, uint command, Box box, float radiusInPixels) {
#ifdef OCCLUSION
    if (hidden(box, radiusInPixels)) {
        if (phase != 0) return;
        uint later = cull.laterAt + 2 * atomicAdd(work[LATER], 1);
        work[later] = instance;
        work[later + 1] = command;
        return;
    }
#endif
    uint found = atomicAdd(work[FOUND + phase], 1);
    if (found >= cull.capacity) return;
    command += phase * cull.commandCount;
    work[cull.foundAt + 2 * found] = instance & ~IS_MOVING;
    work[cull.foundAt + 2 * found + 1] = command;
    atomicAdd(work[COUNTS + command], 1);
}

void tryResting(uint slot, uint viewpoint) {
    uvec2 batchAndScale = AT(resting, 4 * slot + 3).zw;
    if (batchAndScale.x == NONE) return;
    uint command = plan[viewpoint * cull.batchCount + batchAndScale.x];
    if (command == NONE) return;
    uint look = cull.looksAt + 4 * (batchAndScale.x >> 1);
    vec4 centre = AT(shapes, look), extent = AT(shapes, look + 1);
    Box box = boxOf(restingRows(slot), centre.xyz, extent.xyz);
    float scale = uintBitsToFloat(batchAndScale.y);
    float pixels = scale * pixelsPerMeter(distance(box.centre, cull.eye.xyz) - scale * extent.w);
    if (extent.w * pixels < cull.leastRadius || !inFrustum(box, viewpoint)) return;
    // Errors rise from level to level, so the count of those that are small enough is the level to draw.
    vec4 allowed = vec4(cull.tolerance / pixels);
    float level = dot(step(AT(shapes, look + 2), allowed) + step(AT(shapes, look + 3), allowed), vec4(1.0));
    keep(slot, command + uint(min(level, centre.w)), box, extent.w * pixels);
}

#ifdef OCCLUSION
// For an instance that is known to be in the frustum.
void tryListed(uint instance, uint command) {
    mat3x4 rows;
    uvec2 batchAndScale;
    if ((instance & IS_MOVING) == 0) {
        rows = restingRows(instance);
        batchAndScale = AT(resting, 4 * instance + 3).zw;
    } else {
        uint at = cull.movingStride * (instance & ~IS_MOVING);
        rows = mat3x4(
            uintBitsToFloat(AT(moving, at)), uintBitsToFloat(AT(moving, at + 1)), uintBitsToFloat(AT(moving, at + 2)));
        batchAndScale = AT(moving, at + 3).zw;
    }
    uint look = cull.looksAt + 4 * (batchAndScale.x >> 1);
    vec4 extent = AT(shapes, look + 1);
    Box box = boxOf(rows, AT(shapes, look).xyz, extent.xyz);
    float radius = uintBitsToFloat(batchAndScale.y) * extent.w;
    keep(instance, command, box, radius * pixelsPerMeter(distance(box.centre, cull.eye.xyz) - radius));
}
#endif

void main() {
    uint pages = work[PAGES + phase];
    for (uint i = gl_WorkGroupID.x; i < pages; i += gl_NumWorkGroups.x) {
        uint entry = work[cull.pagesAt + i];
        uint page = entry & ((1 << VIEWPOINT_SHIFT) - 1);
        tryResting(page * gl_WorkGroupSize.x + gl_LocalInvocationID.x, entry >> VIEWPOINT_SHIFT);
    }
#ifdef OCCLUSION
    uint listed = phase == 0 ? cull.movingCount : work[LATER];
    for (uint i = gl_GlobalInvocationID.x; i < listed; i += gl_NumWorkGroups.x * gl_WorkGroupSize.x) {
        uvec2 entry;
        if (phase == 0) entry = uvec2(plan[cull.movingAt + 2 * i] | IS_MOVING, plan[cull.movingAt + 2 * i + 1]);
        else entry = uvec2(work[cull.laterAt + 2 * i], work[cull.laterAt + 2 * i + 1]);
        tryListed(entry.x, entry.y);
    }
#endif
}
