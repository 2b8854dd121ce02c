package dev.basalt.examples.lantern.art;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Draws the font and the menus' pictures, as slices on shelves. */
final class MenuArt {
    private static final int WIDTH = 128;
    private static final int HEIGHT = 96;
    private static final int NINE_PATCH = 1;
    private static final int PIVOT = 2;

    /** As in a {@link Picture}. */
    private static final Map<Character, Integer> PALETTE = Map.of(
            '.', 0,
            '#', 0xffffff,
            'k', 0x0b0a1a,
            'n', 0x14122b,
            'i', 0x2b2550,
            't', 0x3d5a6c,
            'r', 0xb8642e,
            'a', 0xffb347,
            'h', 0xe0566b,
            'c', 0xfff1d0);

    private final Picture picture = new Picture(WIDTH, HEIGHT);
    private final Sheet sheet = Sheet.still(picture).unlit();
    private int x;
    private int y;
    private int rowHeight;

    /** Each line of glyphs.txt is a character and its rows, with a bar at the baseline if it descends. */
    static Sheet font() {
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
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        art.slice("space", List.of(".."), 0);
        return art.sheet;
    }

    static Sheet menu() {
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
        return art.sheet;
    }

    private void plain(String name, String rows) {
        slice(name, List.of(rows.split("\\s")), 0);
    }

    private void patch(String name, int edge, String marks) {
        List<String> rows = List.of(marks.split("\\s"));
        slice(name, rows, NINE_PATCH, edge, edge, rows.get(0).length() - 2 * edge, rows.size() - 2 * edge);
    }

    private void slice(String name, List<String> rows, int flags, int... extra) {
        int width = rows.get(0).length();
        if (x + width > WIDTH) {
            y += rowHeight + 1;
            x = rowHeight = 0;
        }
        for (int i = 0; i < width * rows.size(); i++) {
            picture.colours[(y + i / width) * WIDTH + x + i % width] =
                    PALETTE.get(rows.get(i / width).charAt(i % width));
        }
        sheet.slice(name, flags, new int[] {0, x, y, width, rows.size()}, extra);
        x += width + 1;
        rowHeight = Math.max(rowHeight, rows.size());
    }
}
