package dev.basalt.editor.internal.gui;

import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.graphics.internal.shared.Overlay;
import imgui.ImDrawData;
import imgui.ImVec4;
import java.nio.ByteBuffer;

/** Copies ImGui's draw lists into an {@link Overlay}, whose vertices have the same five words. */
final class Triangles {
    private static final int VERTEX_BYTES = Overlay.VERTEX_INTS * Integer.BYTES;
    private static final int RGB = 0xffffff;

    private final Workspace workspace;
    private final ImVec4 clip = new ImVec4();

    Triangles(Workspace workspace) {
        this.workspace = workspace;
    }

    void copy(ImDrawData data, float density, Overlay overlay) {
        float left = data.getDisplayPosX();
        float top = data.getDisplayPosY();
        for (int list = 0; list < data.getCmdListsCount(); list++) {
            int firstVertex = overlay.vertexCount();
            // The binding returns vertices and indices in one buffer, so the first must be read before asking again.
            ByteBuffer vertices = data.getCmdListVtxBufferData(list);
            for (int at = 0; at < vertices.limit(); at += VERTEX_BYTES) {
                overlay.vertex(
                        (vertices.getFloat(at) - left) * density,
                        (vertices.getFloat(at + 4) - top) * density,
                        vertices.getFloat(at + 8),
                        vertices.getFloat(at + 12),
                        themed(vertices.getInt(at + 16)));
            }
            ByteBuffer indices = data.getCmdListIdxBufferData(list);
            for (int command = 0; command < data.getCmdListCmdBufferSize(list); command++) {
                data.getCmdListCmdBufferClipRect(clip, list, command);
                overlay.clip(
                        Math.round((clip.x - left) * density),
                        Math.round((clip.y - top) * density),
                        Math.round((clip.z - left) * density),
                        Math.round((clip.w - top) * density));
                overlay.texture(workspace.texture(data.getCmdListCmdBufferTextureId(list, command)), false);
                int base = firstVertex + data.getCmdListCmdBufferVtxOffset(list, command);
                int first = data.getCmdListCmdBufferIdxOffset(list, command);
                int end = first + data.getCmdListCmdBufferElemCount(list, command);
                for (int i = first; i < end; i += 3) {
                    overlay.triangle(
                            base + indices.getChar(2 * i),
                            base + indices.getChar(2 * i + 2),
                            base + indices.getChar(2 * i + 4));
                }
            }
        }
    }

    /** ImGuizmo's colours are fixed in this version of the binding, and too dark to see against most scenes. */
    private static int themed(int color) {
        int replacement = switch (color & RGB) {
            case 0x0000aa -> Palette.AXIS_X;
            case 0x00aa00 -> Palette.AXIS_Y;
            case 0xaa0000 -> Palette.AXIS_Z;
            case 0x1080ff -> Palette.WARNING;
            default -> color;
        };
        return (color & ~RGB) | (replacement & RGB);
    }
}
