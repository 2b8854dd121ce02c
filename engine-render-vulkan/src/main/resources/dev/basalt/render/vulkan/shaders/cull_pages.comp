// Lists the pages of resting instances that each viewpoint may see. The late phase tries those that seemed hidden.
#include "cull.glsl"

void main() {
    uint page = gl_GlobalInvocationID.x, viewpoint = gl_GlobalInvocationID.y;
    if (page >= (phase == 0 ? cull.pageCount : work[LATER_PAGES])) return;
    if (phase != 0) page = work[cull.laterPagesAt + page];
    vec4 centre = AT(pageBoxes, 2 * page), extent = AT(pageBoxes, 2 * page + 1);
    Box box = Box(centre.xyz, mat3(extent.x, 0.0, 0.0, 0.0, extent.y, 0.0, 0.0, 0.0, extent.z));
    // An instance's centre lies in the box, and its sphere may stick out.
    float away = length(max(abs(cull.eye.xyz - centre.xyz) - extent.xyz, 0.0)) - centre.w;
    float largest = centre.w * pixelsPerMetre(away);
    if (extent.w == 0.0 || largest < cull.leastRadius || !inFrustum(box, viewpoint)) return;
#ifdef OCCLUSION
    if (hidden(box, largest)) {
        if (phase == 0) work[cull.laterPagesAt + atomicAdd(work[LATER_PAGES], 1)] = page;
        return;
    }
#endif
    work[cull.pagesAt + atomicAdd(work[PAGES + phase], 1)] = page | viewpoint << VIEWPOINT_SHIFT;
}
