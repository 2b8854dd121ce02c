#define VERTEX
#include "post/custom.glsl"
#include PASS_CODE
