// The layers of the image that decals are drawn into. In each, alpha is the share of the surface's own value that is
// left, and the rest is what the decals add to that.
const int DECAL_COLOR = 0;
// A world-space offset to the normal. Its alpha is how much of the surface's own normal map is left.
const int DECAL_BEND = 1;
// Roughness and metalness.
const int DECAL_FINISH = 2;
const int DECAL_GLOW = 3;
