package dev.basalt.render.vulkan.internal;

import dev.basalt.asset.Color;
import org.joml.Vector3d;

/** Appendix B of the glTF specification in doubles, arranged as it is there rather than as the shader is. */
final class Shading {
    private Shading() {}

    /** The radiance towards {@code v} under a sun of unit illuminance from {@code l}. */
    static Color sunlit(Color base, double metallic, double roughness, Vector3d n, Vector3d v, Vector3d l) {
        Vector3d h = new Vector3d(v).add(l).normalize();
        double a2 = Math.pow(roughness, 4);
        double nl = n.dot(l);
        double nv = n.dot(v);
        double d = a2 / (Math.PI * Math.pow(Math.pow(n.dot(h), 2) * (a2 - 1) + 1, 2));
        double g = 1 / (1 + lambda(nl, a2) + lambda(nv, a2));
        double specular = d * g / (4 * nl * nv);
        double schlick = Math.pow(1 - v.dot(h), 5);
        float[] channels = {base.r(), base.g(), base.b()};
        for (int i = 0; i < 3; i++) {
            double c = channels[i];
            double fresnel = 0.04 + 0.96 * schlick;
            double dielectric = (1 - fresnel) * c / Math.PI + fresnel * specular;
            double metal = specular * (c + (1 - c) * schlick);
            channels[i] = (float) (Math.max(0, nl) * ((1 - metallic) * dielectric + metallic * metal));
        }
        return Color.linear(channels[0], channels[1], channels[2]);
    }

    /** Smith's height-correlated masking term for GGX. */
    private static double lambda(double cosine, double a2) {
        return (Math.sqrt(1 + a2 * (1 / (cosine * cosine) - 1)) - 1) / 2;
    }
}
