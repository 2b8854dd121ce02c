// Meters the picture on a grid, and moves the exposure towards the factor that makes its mean middle grey. The mean is
// of logarithms, and leaves out black, the darkest tenth and the brightest twentieth, so a lamp in view changes little.
#include "post/screen.glsl"

const int BINS = 128;
const int GRID = 64;
// The histogram covers this many stops either side of 1, and sums stops in steps of 1 / STOP.
const float RANGE = 16.0;
const float STOP = 256.0;

layout(local_size_x = BINS) in;

layout(set = 1, binding = 0, std140) uniform Settings { float least; float most; float seconds; } settings;
layout(set = 1, binding = 1) uniform sampler2D scene;
layout(set = 1, binding = 2) uniform sampler2D lastExposure;
layout(set = 1, binding = 3, r32f) uniform writeonly image2D exposure;

shared uint counts[BINS];
shared uint sums[BINS];

void main() {
    int thread = int(gl_LocalInvocationIndex);
    counts[thread] = 0u;
    sums[thread] = 0u;
    barrier();
    for (int i = thread; i < GRID * GRID; i += BINS) {
        vec2 uv = (vec2(i % GRID, i / GRID) + 0.5) / float(GRID);
        float stops = log2(max(luminance(finiteLight(textureLod(scene, uv, 0.0).rgb)), 1e-9)) + RANGE;
        if (stops <= 0.0) continue;
        int bin = min(int(stops * float(BINS) / (2.0 * RANGE)), BINS - 1);
        atomicAdd(counts[bin], 1u);
        atomicAdd(sums[bin], uint(stops * STOP + 0.5));
    }
    barrier();
    if (thread != 0) return;

    float total = 0.0;
    for (int bin = 0; bin < BINS; bin++) total += float(counts[bin]);
    float below = 0.0;
    vec2 mean = vec2(0.0);
    for (int bin = 0; bin < BINS; bin++) {
        float count = float(counts[bin]);
        float used = max(min(below + count, 0.95 * total) - max(below, 0.1 * total), 0.0);
        mean += used * vec2(float(sums[bin]) / (STOP * max(count, 1.0)) - RANGE, 1.0);
        below += count;
    }
    float last = texelFetch(lastExposure, ivec2(0), 0).r;
    float wanted = mean.y > 0.0 ? 0.18 * exp2(-mean.x / mean.y) : settings.most;
    wanted = clamp(wanted, settings.least, settings.most);
    if (view.cut == 0.0 && last > 0.0 && settings.seconds > 0.0) {
        wanted *= pow(last / wanted, exp(-view.dt / settings.seconds));
    }
    imageStore(exposure, ivec2(0), vec4(wanted));
}
