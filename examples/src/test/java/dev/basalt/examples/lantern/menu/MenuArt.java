package dev.basalt.examples.lantern.menu;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes the font, and the menus' pictures and sounds. Run it with the folder {@code assets/lantern}. */
final class MenuArt {
    private static final int WIDTH = 128;
    private static final int HEIGHT = 96;
    private static final int NINE_PATCH = 1;
    private static final int PIVOT = 2;

    /** As 0xRRGGBBAA. */
    private static final Map<Character, Integer> PALETTE = Map.of(
            '.', 0,
            '#', 0xffffffff,
            'k', 0x0b0a1aff,
            'n', 0x14122bff,
            'i', 0x2b2550ff,
            't', 0x3d5a6cff,
            'r', 0xb8642eff,
            'a', 0xffb347ff,
            'h', 0xe0566bff,
            'c', 0xfff1d0ff);

    private final ByteBuffer pixels = ByteBuffer.allocate(WIDTH * HEIGHT * 4);
    private final List<byte[]> slices = new ArrayList<>();
    private int x;
    private int y;
    private int rowHeight;

    /** Each line of glyphs.txt is a character and its rows, with a bar at the baseline if it descends. */
    static byte[] font() throws IOException {
        MenuArt art = new MenuArt();
        try (InputStream in = MenuArt.class.getResourceAsStream("glyphs.txt")) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                List<String> rows = new ArrayList<>(List.of(line.substring(2).split(" ")));
                int baseline = rows.contains("|") ? rows.indexOf("|") : rows.size();
                rows.remove("|");
                art.slice(line.substring(0, 1), rows, PIVOT, 0, baseline);
            }
        }
        art.slice("space", List.of(".."), 0);
        return art.file();
    }

    static byte[] menu() {
        MenuArt art = new MenuArt();
        art.patch("frame", 5, """
                .kkkkkkkkk.
                kaartttraak
                karnnnnnrak
                krnnnnnnnrk
                ktnnnnnnntk
                ktnnnnnnntk
                ktnnnnnnntk
                krnnnnnnnrk
                karnnnnnrak
                kaartttraak
                .kkkkkkkkk.""");
        art.patch("lit", 2, ".rrr. riiir riiir riiir .rrr.");
        art.patch("pressed", 2, ".ccc. caaac aaaaa raaar .rrr.");
        art.patch("track", 1, ".k. kik .t.");
        art.patch("fill", 1, ".c. aaa .r.");
        art.patch("bar", 1, ".t. ttt .t.");
        art.plain("thumb", ".kkk. kccak kccak kccak kccak kccak .kkk.");
        art.plain("thumb-lit", ".aaa. accca accca accca accca accca .aaa.");
        art.plain("off", ".ttttttt. tkkkkkkkt tknnnnnnt tknnnnnnt tknnnnnnt tknnnnnnt tknnnnnnt tknnnnnnt .ttttttt.");
        art.plain("on", ".aaaaaaa. annnnnnna annnrnnna annrannna annacrnna anraccrna anraccana annraanna .aaaaaaa.");
        String heart = ".kkk.kkk. khchkhhhk kchhhhhhk khhhhhhhk .khhhhhk. ..khhhk.. ...khk... ....k....";
        art.plain("heart", heart);
        art.plain("heart-empty", heart.replaceAll("[hc]", "i"));
        art.plain("ember", "...k... ..kak.. ..kaak. .kaaak. kaacaak kacccak kracark .krrrk. ..kkk..");
        String arm = "..........ttttttttttttrrrrrrrraaaa.", blank = ".".repeat(arm.length());
        String mirrored = new StringBuilder(arm).reverse().toString();
        art.plain(
                "flourish",
                String.join(
                        " ",
                        blank + "..a.." + blank,
                        blank + ".aca." + blank,
                        arm + "accca" + mirrored,
                        blank + ".aca." + blank,
                        blank + "..a.." + blank));
        return art.file();
    }

    /** A WAV file of plucked notes, each 45 ms after the last. */
    static byte[] notes(double volume, double... hertz) {
        int rate = 22_050, apart = rate * 45 / 1000, samples = apart * (hertz.length + 2);
        ByteBuffer file = ByteBuffer.allocate(44 + 2 * samples).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + 2 * samples);
        file.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 1);
        file.putInt(rate).putInt(2 * rate).putShort((short) 2).putShort((short) 16);
        file.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(2 * samples);
        for (int i = 0; i < samples; i++) {
            double sum = 0;
            for (int note = 0; note < hertz.length && i >= note * apart; note++) {
                double time = (double) (i - note * apart) / rate;
                sum += StrictMath.sin(2 * Math.PI * hertz[note] * time)
                        * Math.min(1, 500 * time)
                        * StrictMath.exp(-45 * time);
            }
            file.putShort((short) (Short.MAX_VALUE * volume * sum));
        }
        return file.array();
    }

    /** Returns each file by its name. */
    static Map<String, byte[]> all() throws IOException {
        return Map.of(
                "font.aseprite", font(),
                "menu.aseprite", menu(),
                "menu-move.wav", notes(0.15, 880),
                "menu-pick.wav", notes(0.22, 659.3, 987.8));
    }

    private void plain(String name, String rows) {
        slice(name, List.of(rows.split("\\s")), 0);
    }

    private void patch(String name, int edge, String picture) {
        List<String> rows = List.of(picture.split("\\s"));
        slice(name, rows, NINE_PATCH, edge, edge, rows.get(0).length() - 2 * edge, rows.size() - 2 * edge);
    }

    private void slice(String name, List<String> rows, int flags, int... extra) {
        int width = rows.get(0).length();
        if (x + width > WIDTH) {
            y += rowHeight + 1;
            x = rowHeight = 0;
        }
        for (int i = 0; i < width * rows.size(); i++) {
            int color = PALETTE.get(rows.get(i / width).charAt(i % width));
            pixels.putInt(4 * ((y + i / width) * WIDTH + x + i % width), color);
        }
        byte[] text = name.getBytes(StandardCharsets.UTF_8);
        ByteBuffer slice = chunk(0x2022, 34 + text.length + 4 * extra.length)
                .putInt(1)
                .putInt(flags)
                .putInt(0);
        slice.putShort((short) text.length)
                .put(text)
                .putInt(0)
                .putInt(x)
                .putInt(y)
                .putInt(width)
                .putInt(rows.size());
        for (int value : extra) slice.putInt(value);
        slices.add(slice.array());
        x += width + 1;
        rowHeight = Math.max(rowHeight, rows.size());
    }

    /** One frame with one layer, whose cel is not compressed, so that the bytes do not depend on zlib's version. */
    private byte[] file() {
        int height = y + rowHeight;
        ByteBuffer layer =
                chunk(0x2004, 21).putShort(6, (short) 3).put(18, (byte) 0xff).putShort(22, (short) 3);
        layer.put(24, "art".getBytes(StandardCharsets.UTF_8));
        ByteBuffer cel = chunk(0x2005, 20 + 4 * WIDTH * height).put(12, (byte) 0xff);
        cel.putShort(22, (short) WIDTH).putShort(24, (short) height).put(26, pixels, 0, 4 * WIDTH * height);
        List<byte[]> chunks = new ArrayList<>(List.of(layer.array(), cel.array()));
        chunks.addAll(slices);
        int frame = 16 + chunks.stream().mapToInt(chunk -> chunk.length).sum();
        ByteBuffer file =
                ByteBuffer.allocate(128 + frame).order(ByteOrder.LITTLE_ENDIAN).putInt(128 + frame);
        for (int word : new int[] {0xa5e0, 1, WIDTH, height, 32, 1}) file.putShort((short) word);
        file.position(128).putInt(frame);
        for (int word : new int[] {0xf1fa, chunks.size(), 100, 0, chunks.size(), 0}) file.putShort((short) word);
        chunks.forEach(file::put);
        return file.array();
    }

    private static ByteBuffer chunk(int type, int bytes) {
        return ByteBuffer.allocate(6 + bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(6 + bytes)
                .putShort((short) type);
    }

    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, byte[]> file : all().entrySet()) {
            Files.write(Path.of(args[0], file.getKey()), file.getValue());
        }
    }
}
