layout(local_size_x = 8, local_size_y = 8) in;

#include "post/custom.glsl"
#include PASS_CODE
