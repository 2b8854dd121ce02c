#include "post/custom.glsl"

#ifdef TRIANGLES
layout(location = 0) out vec4 result;
#endif

#include PASS_CODE

#ifdef EFFECT
layout(location = 0) in vec2 basaltClip;
layout(location = 0) out vec4 basaltResult;

void main() {
    basaltResult = effect(0.5 * basaltClip + 0.5);
#ifdef REPLACES_SCENE
    // The scene's alpha is the reactive mask, which is not the effect's to change.
    basaltResult = vec4(clamp(basaltResult.rgb, 0.0, BRIGHTEST), textureLod(scene, 0.5 * basaltClip + 0.5, 0.0).a);
#endif
}
#endif
