package dev.basalt.examples.lantern;

/** What the keeper is saying. */
public enum Talk {
    /** Asking why leads to the story, and offering help straight to the gift. */
    GREETING(2),
    STORY(1),
    /** A fourth heart, or a brighter lantern. */
    GIFT(2),
    FAREWELL(1);

    private final int choices;

    Talk(int choices) {
        this.choices = choices;
    }

    public int choices() {
        return choices;
    }
}
