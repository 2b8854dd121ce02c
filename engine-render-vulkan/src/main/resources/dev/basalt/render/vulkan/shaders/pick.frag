// Which instance a pixel shows, and at what depth.
#ifdef MASK
#include "material.glsl"
#endif

layout(location = 6) flat in uint instance;

layout(location = 0) out uvec2 picked;

void main() {
#ifdef MASK
    if (materialSurface().alpha < material.alphaCutoff) discard;
#endif
    picked = uvec2(instance + 1, floatBitsToUint(gl_FragCoord.z));
}
