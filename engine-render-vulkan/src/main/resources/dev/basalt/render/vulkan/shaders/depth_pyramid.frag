// The farthest depth in a square of SIDE texels. Beyond the source's edge there is nothing to see.
layout(binding = 0) uniform sampler2D source;

layout(location = 0) out float farthest;

void main() {
    ivec2 first = SIDE * ivec2(gl_FragCoord.xy), size = textureSize(source, 0);
    farthest = 1.0;
    if (any(greaterThanEqual(first, size))) return;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            farthest = min(farthest, texelFetch(source, min(first + ivec2(x, y), size - 1), 0).r);
        }
    }
}
