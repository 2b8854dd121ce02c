// What the stages of culling share. GpuCull.java writes the inputs, and says how the stages fit together.
layout(local_size_x = 64) in;

layout(binding = 0, std140) uniform Cull {
    // Those that the last frame's depth pyramid and this frame's were drawn with.
    mat4 pyramidMatrices[2];
    // The camera's position with w = 1, or w = 0 if it is orthographic.
    vec4 eye;
    // Pixels for each metre, at a distance of one metre.
    float focalLength;
    // The pixels by which a level of detail may stray, and the least radius that is drawn.
    float tolerance;
    float leastRadius;
    // Above 0 when there is no last frame: the early phase then draws whatever has at least this radius.
    float occluderRadius;
    vec2 renderSize;
    uint pageCount;
    uint batchCount;
    uint commandCount;
    uint movingCount;
    // In vectors, as is the next.
    uint movingStride;
    uint looksAt;
    // Where the lists begin in the plan.
    uint templatesAt;
    uint movingAt;
    // Where the lists begin in the workspace, and how many instances each of the last two can hold.
    uint pagesAt;
    uint laterPagesAt;
    uint foundAt;
    uint laterAt;
    uint capacity;
} cull;

// 0 for the early phase, and 1 for the late.
layout(push_constant) uniform Phase { uint phase; };

#define AT(texels, index) texelFetch(texels, int(index))

// Instances.java has the layout of both.
layout(binding = 1) uniform usamplerBuffer resting;
layout(binding = 2) uniform usamplerBuffer moving;
layout(binding = 3) uniform samplerBuffer pageBoxes;
// Six planes for each viewpoint. Then four vectors for each look: its centre and coarsest level, its half size and
// radius, and its levels' errors.
layout(binding = 4) uniform samplerBuffer shapes;
// For each viewpoint and batch its first command; for each command its indices; each moving instance and its command;
// and the chapters of 64 pages that each viewpoint may see.
layout(binding = 5) readonly buffer Plan { uint plan[]; };
// The counters below, then how many instances each command of each phase has, then the lists.
layout(binding = 6) buffer Work { uint work[]; };

const uint PAGES = 0, FOUND = 2, LATER_PAGES = 4, LATER = 5, PLACED = 6, COUNTS = 8;
const uint NONE = 0xffffffffu, IS_MOVING = 0x80000000u, VIEWPOINT_SHIFT = 24, COMMAND_WORDS = 5;

// The axes are half the box's edges.
struct Box {
    vec3 centre;
    mat3 axes;
};

bool inFrustum(Box box, uint viewpoint) {
    bool inside = true;
    for (uint i = 0; i < 6; i++) {
        vec4 plane = AT(shapes, 6 * viewpoint + i);
        inside = inside && dot(plane.xyz, box.centre) + plane.w >= -dot(abs(plane.xyz * box.axes), vec3(1.0));
    }
    return inside;
}

// At the nearest point of a sphere. Detail.java has the same rule.
float pixelsPerMeter(float distanceToSurface) {
    return cull.focalLength / mix(1.0, max(distanceToSurface, 1e-3), cull.eye.w);
}

#ifdef OCCLUSION
// Each texel of mip m is the farthest depth in a square of 4 << m pixels.
layout(binding = 9) uniform sampler2D pyramid;

// In the early phase this is a guess, which the late phase checks.
bool hidden(Box box, float radiusInPixels) {
    if (phase == 0 && cull.occluderRadius > 0.0) return radiusInPixels < cull.occluderRadius;
    mat4 toClip = cull.pyramidMatrices[phase];
    vec4 centre = toClip * vec4(box.centre, 1.0);
    mat3x4 axes = mat3x4(toClip) * box.axes;
    vec3 low = vec3(1e30), high = vec3(-1e30);
    float leastW = 1e30;
    for (int i = 0; i < 8; i++) {
        vec4 corner = centre + axes * vec3(2 * (i & 1) - 1, (i & 2) - 1, (i >> 2) * 2 - 1);
        vec3 projected = corner.xyz / corner.w;
        low = min(low, projected);
        high = max(high, projected);
        leastW = min(leastW, corner.w);
    }
    if (!(leastW > 0.0 && high.z < 1.0)) return false;

    // A pixel more on each side allows for jitter.
    ivec2 first = ivec2(clamp((0.5 * low.xy + 0.5) * cull.renderSize - 1.0, vec2(0.0), cull.renderSize - 1.0)) >> 2;
    ivec2 last = ivec2(clamp((0.5 * high.xy + 0.5) * cull.renderSize + 1.0, vec2(0.0), cull.renderSize - 1.0)) >> 2;
    // The finest mip in which the box covers at most five texels a side.
    int mip = max(findMSB(max(last.x - first.x, last.y - first.y)) - 1, 0);
    first >>= mip;
    last >>= mip;
    float nearest = high.z * 1.0001;
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            if (texelFetch(pyramid, ivec2(x, y), mip).r <= nearest) return false;
        }
    }
    return true;
}
#endif
