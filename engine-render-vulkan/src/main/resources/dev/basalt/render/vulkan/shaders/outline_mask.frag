// Marks the pixels that an outlined mesh covers.
#ifdef MASK
#include "material.glsl"
#endif

layout(location = 0) out float covered;

void main() {
#ifdef MASK
    if (materialSurface().alpha < material.alphaCutoff) discard;
#endif
    covered = 1.0;
}
