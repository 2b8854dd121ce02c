package dev.basalt.render.vulkan.internal.scene;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.spi.DrawList;

/** The world's resources that a picture is made from. The objects last; their contents change each frame. */
public record Scene(DrawList drawList, ActiveCamera camera, Environment environment, GraphicsSettings settings) {}
