package dev.basalt.mixer.internal;

/** What makes time pass for {@link Playback}. */
interface Driver extends AutoCloseable {
    /** Called when a frame that lasts so long has said what is to be heard. */
    void afterFrame(float seconds);

    @Override
    void close();
}
