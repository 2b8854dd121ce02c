package dev.basalt.save.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Snapshot;
import dev.basalt.save.SaveInfo;
import dev.basalt.save.internal.tree.ByteReader;
import dev.basalt.save.internal.tree.ByteWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes and reads one save: a header, a thumbnail and a world. */
final class SaveFile {
    static final int THUMBNAIL_SIDE = 256;
    private static final char THUMBNAIL = 'T';
    private static final char WORLD = 'W';

    /** A save that has been read. The world is null if only the header was wanted. */
    record Loaded(SaveInfo info, @Nullable Snapshot world) {}

    private SaveFile() {}

    static Path previous(Path file) {
        return file.resolveSibling(file.getFileName() + ".previous");
    }

    static Path damaged(Path file) {
        return file.resolveSibling(file.getFileName() + ".damaged");
    }

    static SaveInfo write(
            Archive archive, Path file, FileHeader header, @Nullable TextureData thumbnail, Snapshot world) {
        try (SectionWriter sections = new SectionWriter(file, FileKind.SAVE, archive.disk)) {
            header.write(sections, archive.catalog);
            if (thumbnail != null) sections.section(THUMBNAIL, out -> write(thumbnail, out));
            sections.section(WORLD, out -> WorldWriter.write(world, out));
            // A damaged file must not push out the good save before it.
            sections.commit(isDamaged(file) ? damaged(file) : previous(file));
            return info(file, header, thumbnail, List.of());
        } catch (IOException e) {
            throw SafeFile.failure(file, e);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new BasaltException("Cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    /** Reads a save, and adds to the warnings that it is given. */
    static Loaded read(Archive archive, Path file, boolean withWorld, Set<String> warnings) {
        return SectionReader.naming(file, () -> {
            try (SectionReader sections = new SectionReader(file, FileKind.SAVE)) {
                sections.verify();
                FileHeader header = FileHeader.read(sections);
                TextureData thumbnail = sections.find(THUMBNAIL)
                        .map(span -> thumbnail(sections.open(span)))
                        .orElse(null);
                if (withWorld) header.requireGame(archive.app.info());
                Snapshot world = withWorld ? archive.read(sections.open(WORLD), header, warnings) : null;
                return new Loaded(info(file, header, thumbnail, List.copyOf(warnings)), world);
            }
        });
    }

    private static boolean isDamaged(Path file) {
        try (SectionReader sections = new SectionReader(file, FileKind.SAVE)) {
            sections.verify();
            return false;
        } catch (IOException | BasaltException e) {
            return e instanceof DamagedFile;
        }
    }

    private static void write(TextureData thumbnail, ByteWriter out) {
        ByteBuffer level = thumbnail.toRgba8().level(0);
        byte[] texels = new byte[level.remaining()];
        level.get(level.position(), texels);
        out.count(thumbnail.width());
        out.count(thumbnail.height());
        out.bytes(texels, texels.length);
    }

    private static TextureData thumbnail(ByteReader in) {
        int width = in.count();
        int height = in.count();
        return TextureData.rgba8(width, height, in.bytes(Math.toIntExact(4L * width * height)));
    }

    static SaveInfo info(Path file, FileHeader header, @Nullable TextureData thumbnail, List<String> warnings) {
        return new SaveInfo(
                file,
                header.info(),
                header.engineVersion(),
                Instant.ofEpochMilli(header.savedAtMillis()),
                header.tick(),
                Duration.ofSeconds(header.tick()).dividedBy(Math.max(1, header.ticksPerSecond())),
                header.seed(),
                Collections.unmodifiableMap(header.metadata()),
                Optional.ofNullable(thumbnail),
                warnings);
    }
}
