// Traces each smooth pixel's reflection through this frame's depth, and takes its light from the last frame's colour.
#include "post/trace.glsl"
#include "post/mirror.glsl"

layout(set = 1, binding = 3) uniform sampler2D lastColor;
layout(set = 1, binding = 4) uniform sampler2D motions;

// Compressed light times confidence, and confidence.
layout(location = 0) out vec4 outReflection;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depths, pixel, 0).r;
    float roughness = mirrorRoughness(pixel);
    outReflection = vec4(0.0);
    if (depth == 0.0 || roughness >= ROUGHEST || view.cut != 0.0) return;

    vec2 uv = gl_FragCoord.xy / view.renderSize;
    vec3 origin = viewAt(uv, aheadOf(depth));
    vec3 normal = mirrorNormal(pixel, origin);
    vec3 toEye = viewToEye(origin);
    float alpha = roughness * roughness;
    float noise = pixelNoise(gl_FragCoord.xy);
    // One ray from the middle of the lobe; the filter and later frames join those of the neighbours.
    float turn = 2.0 * PI * pixelNoise(gl_FragCoord.yx + 17.0);
    vec3 side = unit(cross(normal, abs(normal.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
    vec3 facet = unit(normal + alpha * sqrt(noise) * (cos(turn) * side + sin(turn) * cross(normal, side)));
    vec3 direction = reflect(-toEye, facet);
    if (dot(direction, normal) <= 0.0) direction = reflect(-toEye, normal);

    Hit hit = traceScreen(depths, origin + normal * 0.3 * pixelMetres(-origin.z), direction, fract(noise * 7.0));
    if (hit.confidence == 0.0) return;
    ivec2 hitPixel = min(ivec2(hit.uv * view.renderSize), ivec2(view.renderSize) - 1);
    // A surface that faces along the ray is not what the ray would meet; most often it is the mirror itself.
    float facing = dot(mat3(view.worldToView) * texelFetch(normals, hitPixel, 0).xyz, direction);
    float flush = abs(dot(viewAt(hit.uv, hit.ahead) - origin, normal)) / pixelMetres(hit.ahead);
    if (facing > 0.0 && flush < 3.0) return;
#ifdef MOTION
    vec2 before = hit.uv - texelFetch(motions, hitPixel, 0).xy;
#else
    vec2 before = hit.uv - cameraMotion(vec4(viewToWorld(viewAt(hit.uv, hit.ahead)), 1.0));
#endif
    if (!inPicture(before)) return;
    float blurPixels = 0.5 * alpha * length((hit.uv - uv) * view.renderSize);
    vec3 light = finiteLight(textureLod(lastColor, before, log2(max(blurPixels, 1.0))).rgb);
    outReflection = vec4(compress(light * FILTER_SCALE), 1.0) * hit.confidence;
}
