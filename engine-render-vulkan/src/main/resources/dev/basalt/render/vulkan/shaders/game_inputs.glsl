// What a game's material code may read in either stage. GameCode.java defines the macros.
#include "view.glsl"
#include "material_inputs.glsl"

#ifdef GAME_FIELDS
struct Parameters { GAME_FIELDS };
#define params Parameters(GAME_VALUES)
#endif
GAME_TEXTURES
