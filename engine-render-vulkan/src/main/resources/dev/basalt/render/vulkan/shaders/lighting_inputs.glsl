// Descriptor set 2, which LightingSet.java writes. Bindings 7 to 11 are those of screen_inputs.glsl.
struct Probe {
    // From the world into a box that runs from -1 to 1, by rows.
    vec4 toBox[3];
    // Where its picture was taken, and in w its cube in the environment maps.
    vec4 centre;
    // How fast it fades beyond the box, along each of the box's axes.
    vec4 fade;
};

layout(set = 2, binding = 0, std140) uniform Lighting {
    vec4 toSun;
    vec4 sunlight;
    vec4 ambientAbove;
    vec4 ambientBelow;
    vec3 fogColor;
    float fogSkyLit;
    float fogStart;
    float fogDensity;
    float fogBase;
    // 1 over the fog's thickness.
    float fogThinning;
    // What lights the fog where the sky is a gradient.
    vec4 horizon;

    // With toSun, the axes of the sun's space.
    vec3 sunRight;
    // The tangent of the sun's radius.
    float sunSpread;
    vec3 sunUp;
    // How far towards the sun, beyond a cascade's sphere, casters are drawn.
    float casterReach;
    // Spheres in the sun's space, from the smallest.
    vec4 cascades[4];
    // The sides of a cascade and of a lamp's tile, and where the tiles begin, in texels of the atlas.
    float cascadeSize;
    float tileSize;
    float tilesTop;
    float shadowDistance;

    // The clusters' slices begin at this depth, and there are sliceScale for each doubling of 1 + the depth beyond.
    float sliceStart;
    float sliceScale;
    // The lamps with shadows come first.
    float shadowedLamps;
    float probeCount;
    // Smaller boxes first.
    Probe probes[8];
} lighting;

// Four vectors a lamp; Lamps.java has their layout.
layout(set = 2, binding = 1, std430) readonly buffer Lamps { vec4 lamps[]; };
// Where in this same array each cluster's list begins, where the last ends, and then the lists of lamps.
layout(set = 2, binding = 2, std430) readonly buffer Clusters { uint clusters[]; };
// By the cosine of the view and the roughness: the scale and bias of reflectance, and the sheen's albedo.
layout(set = 2, binding = 3) uniform sampler2D albedoTable;
#if defined(SKY_MAP) || defined(PROBES)
// The sky and then the probes. Each mip is rougher than the last, and the smallest is the irradiance.
layout(set = 2, binding = 4) uniform samplerCubeArray environmentMaps;
#endif
layout(set = 2, binding = 5) uniform sampler2DShadow shadowAtlas;
layout(set = 2, binding = 6) uniform sampler2D shadowDepths;
// In see-through passes, which have no screen inputs.
#ifdef REFRACTION
layout(set = 2, binding = 7) uniform sampler2D opaqueColor;
#endif
