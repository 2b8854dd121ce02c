#include "effects/particle_inputs.glsl"

layout(set = 1, binding = 2) uniform sampler2D depths;
layout(set = 1, binding = 3) uniform sampler2D sheet;

layout(location = 0) flat in vec4 color;
layout(location = 1) in vec4 place;
layout(location = 0) out vec4 outColor;

vec4 frameOf(float frame) {
    // Half a frame inwards, so that rounding cannot choose the row before.
    float row = floor((frame + 0.5) / effect.frames.x);
    vec4 texel = texture(sheet, (vec2(frame - row * effect.frames.x, row) + place.xy) / effect.frames);
    return vec4(texel.rgb, 1.0) * texel.a;
}

void main() {
#ifdef TEXTURED
    float last = effect.frames.x * effect.frames.y - 1.0;
    float at = clamp(place.w - 0.5, 0.0, last);
    vec4 shape = mix(frameOf(floor(at)), frameOf(min(floor(at) + 1.0, last)), fract(at));
#else
    vec2 offset = 2.0 * place.xy - 1.0;
    float inside = max(1.0 - dot(offset, offset), 0.0);
    vec4 shape = vec4(inside * inside);
#endif
    if (effect.softness > 0.0) {
        float behind = aheadOf(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);
        // It fades before the near plane cuts it, too.
        shape *= clamp(min(behind - place.z, place.z - view.near) / effect.softness, 0.0, 1.0);
    }
    outColor = shape * color;
}
