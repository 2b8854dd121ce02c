package dev.basalt.mixer.internal.decode.vorbis;

import dev.basalt.app.BasaltException;
import dev.basalt.mixer.internal.decode.PacketDecoder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns audio packets into frames: each packet completes those from the middle of the last block to its own. */
public final class VorbisDecoder implements PacketDecoder {
    private final VorbisSetup setup;
    private final int channels;
    private final int[] order;
    private final Bits bits = new Bits();
    private final int[][] heights;
    private final boolean[] hasFloor;
    private final boolean[] hasResidue;
    private final float[][] spectra;
    /** The second half of each channel's last block. */
    private final float[][] tails;

    private final float[][] finished;
    private final float[][] coded;
    private final float[] block;
    private final float[] interleaved;
    private final byte[] kinds;
    /** The last block's transform, or null after a reset. */
    private @Nullable Imdct previous;

    public VorbisDecoder(VorbisSetup setup) {
        this.setup = setup;
        channels = setup.channels;
        int half = setup.longBlock.size / 2;
        order = PacketDecoder.vorbisOrder(channels);
        heights = new int[channels][Floor.MAX_POINTS];
        hasFloor = new boolean[channels];
        hasResidue = new boolean[channels];
        spectra = new float[channels][half];
        tails = new float[channels][half];
        finished = new float[channels][half];
        coded = new float[channels][];
        block = new float[2 * half];
        interleaved = new float[channels * half];
        kinds = new byte[channels * half];
    }

    @Override
    public int decode(byte[] packet, int length) {
        // The specification has a decoder pass over empty packets and those that are not audio.
        if (length == 0 || bits.reset(packet, length).flag()) return 0;
        int index = bits.read(Bits.width(setup.modes.length - 1));
        if (index >= setup.modes.length) throw new BasaltException("is damaged: a Vorbis packet cannot be decoded");
        VorbisSetup.Mode mode = setup.modes[index];
        Imdct transform = mode.isLong() ? setup.longBlock : setup.shortBlock;
        // These give the sizes of the blocks to either side, which show by themselves.
        if (mode.isLong()) bits.read(2);
        readSpectra(mode.mapping(), transform.size / 2);
        Imdct last = previous;
        for (int channel = 0; channel < channels; channel++) {
            transform.transform(spectra[channel], block);
            if (last != null) overlap(last, transform, tails[channel], finished[channel]);
            System.arraycopy(block, transform.size / 2, tails[channel], 0, transform.size / 2);
        }
        previous = transform;
        return last == null ? 0 : (last.size + transform.size) / 4;
    }

    private void readSpectra(VorbisSetup.Mapping mapping, int size) {
        List<VorbisSetup.Submap> submaps = mapping.submaps();
        List<VorbisSetup.Coupling> couplings = mapping.couplings();
        for (int channel = 0; channel < channels; channel++) {
            hasFloor[channel] = floorOf(submaps, channel).decode(bits, heights[channel]);
            hasResidue[channel] = hasFloor[channel];
            Arrays.fill(spectra[channel], 0, size, 0);
        }
        for (int i = 0; i < couplings.size(); i++) {
            int magnitude = couplings.get(i).magnitude(),
                    angle = couplings.get(i).angle();
            hasResidue[magnitude] |= hasResidue[angle];
            hasResidue[angle] = hasResidue[magnitude];
        }
        for (int i = 0; i < submaps.size(); i++) readResidue(submaps.get(i), size);
        for (int i = couplings.size() - 1; i >= 0; i--) {
            uncouple(
                    spectra[couplings.get(i).magnitude()],
                    spectra[couplings.get(i).angle()],
                    size);
        }
        for (int channel = 0; channel < channels; channel++) {
            if (hasFloor[channel]) {
                floorOf(submaps, channel).apply(heights[channel], spectra[channel], size);
            } else {
                Arrays.fill(spectra[channel], 0, size, 0);
            }
        }
    }

    private static Floor floorOf(List<VorbisSetup.Submap> submaps, int channel) {
        int i = 0;
        while (Arrays.binarySearch(submaps.get(i).channels, channel) < 0) i++;
        return submaps.get(i).floor;
    }

    private void readResidue(VorbisSetup.Submap submap, int size) {
        int[] members = submap.channels;
        int count = 0;
        for (int channel : members) {
            if (hasResidue[channel]) coded[count++] = spectra[channel];
        }
        if (count == 0) return;
        if (!submap.residue.interleaved) {
            submap.residue.decode(bits, coded, count, size, kinds);
            return;
        }
        Arrays.fill(interleaved, 0, size * members.length, 0);
        coded[0] = interleaved;
        submap.residue.decode(bits, coded, 1, size * members.length, kinds);
        for (int member = 0; member < members.length; member++) {
            float[] spectrum = spectra[members[member]];
            for (int i = 0; i < size; i++) spectrum[i] = interleaved[i * members.length + member];
        }
    }

    private static void uncouple(float[] magnitudes, float[] angles, int size) {
        for (int i = 0; i < size; i++) {
            float magnitude = magnitudes[i], angle = angles[i], signed = magnitude > 0 ? angle : -angle;
            magnitudes[i] = angle > 0 ? magnitude : magnitude + signed;
            angles[i] = angle > 0 ? magnitude - signed : magnitude;
        }
    }

    /** Two blocks overlap by half of the smaller one. The larger stands alone for the rest of its half. */
    private void overlap(Imdct last, Imdct current, float[] tail, float[] out) {
        float[] slope = last.size < current.size ? last.slope : current.slope;
        int width = slope.length, alone = (last.size / 2 - width) / 2, skipped = (current.size / 2 - width) / 2;
        System.arraycopy(tail, 0, out, 0, alone);
        for (int i = 0; i < width; i++) {
            out[alone + i] = tail[alone + i] * slope[width - 1 - i] + block[skipped + i] * slope[i];
        }
        System.arraycopy(block, skipped + width, out, alone + width, skipped);
    }

    @Override
    public void copy(int first, int frames, float[] samples, int index) {
        for (int channel = 0; channel < channels; channel++) {
            float[] plane = finished[order[channel]];
            for (int i = 0; i < frames; i++) samples[index + i * channels + channel] = plane[first + i];
        }
    }

    @Override
    public void reset() {
        previous = null;
    }

    @Override
    public void close() {}
}
