// Lists the pages of resting instances that each viewpoint may see. The late phase tries those that seemed hidden.
#include "cull.glsl"

void main() {
    uint page, viewpoint = 0;
    if (phase == 0) {
        uint chapter = plan[cull.movingAt + 2 * cull.movingCount + gl_WorkGroupID.x];
        viewpoint = chapter >> VIEWPOINT_SHIFT;
        page = (chapter & ((1 << VIEWPOINT_SHIFT) - 1)) * gl_WorkGroupSize.x + gl_LocalInvocationID.x;
        if (page >= cull.pageCount) return;
    } else {
        if (gl_GlobalInvocationID.x >= work[LATER_PAGES]) return;
        page = work[cull.laterPagesAt + gl_GlobalInvocationID.x];
    }
    vec4 centre = AT(pageBoxes, 2 * page), extent = AT(pageBoxes, 2 * page + 1);
    Box box = Box(centre.xyz, mat3(extent.x, 0.0, 0.0, 0.0, extent.y, 0.0, 0.0, 0.0, extent.z));
    // An instance's centre lies in the box, and its sphere may stick out.
    float away = length(max(abs(cull.eye.xyz - centre.xyz) - extent.xyz, 0.0)) - centre.w;
    float largest = centre.w * pixelsPerMeter(away);
    if (extent.w == 0.0 || largest < cull.leastRadius || !inFrustum(box, viewpoint)) return;
#ifdef OCCLUSION
    if (hidden(box, largest)) {
        if (phase == 0) work[cull.laterPagesAt + atomicAdd(work[LATER_PAGES], 1)] = page;
        return;
    }
#endif
    work[cull.pagesAt + atomicAdd(work[PAGES + phase], 1)] = page | viewpoint << VIEWPOINT_SHIFT;
}
