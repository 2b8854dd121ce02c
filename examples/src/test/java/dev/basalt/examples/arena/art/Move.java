package dev.basalt.examples.arena.art;

/** A clip, as a pose for each moment from 0 to 1. */
record Move(String name, float seconds, int intervals, Poser poser) {
    interface Poser {
        void pose(Pose pose, float moment);
    }

    Pose at(float moment) {
        Pose pose = new Pose();
        poser.pose(pose, moment);
        return pose;
    }
}
