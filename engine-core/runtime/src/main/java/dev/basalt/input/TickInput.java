package dev.basalt.input;

import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * All that reaches one tick from outside: each player's quantised actions, pointer ray and commands. A tick is a function of the
 * world and this, so it is all that a replay or a network peer needs.
 *
 * <p>It says which buttons are <em>held</em>. Presses and releases are the changes from the tick before, so repeating
 * an input never repeats a press. Instances are mutable and meant for reuse.
 */
public final class TickInput {
    /** The number of seats, which run from 0. */
    public static final int MAX_SEATS = 64;
    /** The version of the bytes that {@link #write} makes. */
    public static final int VERSION = 1;

    /** The most commands in one tick. */
    public static final int MAX_COMMANDS = 4096;

    // The bytes: version, a bit for each section that follows, then those sections. Other bits are reserved.
    private static final int ACTIONS = 1;
    private static final int POINTERS = 2;
    private static final int COMMANDS = 4;
    private static final int COMMAND_HEAD_BYTES = 1 + Integer.BYTES;
    private static final int ACTION_BYTES = Long.BYTES + Integer.BYTES;
    private static final int RAY_BYTES = ActionValues.RAY_FLOATS * Float.BYTES;

    final ActionValues values = new ActionValues();
    /** By seat, and then in the order in which they were given. */
    final List<SentCommand> commands = new ArrayList<>();

    private final Player[] players = new Player[MAX_SEATS];

    /** Makes an input in which nobody does anything. */
    public TickInput() {}

    /** Returns the part that belongs to one seat. */
    public Player of(int seat) {
        if (players[checkSeat(seat)] == null) players[seat] = new Player(seat);
        return players[seat];
    }

    /** Releases every button, centres every axis and removes every pointer and command. */
    public TickInput clear() {
        commands.clear();
        values.clear();
        return this;
    }

    /** Removes every command, which leaves what can be repeated as a guess at a late player's input. */
    public TickInput clearCommands() {
        commands.clear();
        return this;
    }

    /** Removes the commands whose event's name passes a test, and returns whether there were any. */
    public boolean removeCommands(Predicate<String> byName) {
        return !commands.isEmpty() && commands.removeIf(command -> byName.test(command.name()));
    }

    /** Returns how many commands it has, from all seats. */
    public int commandCount() {
        return commands.size();
    }

    /** Becomes a copy of another input. */
    public TickInput set(TickInput other) {
        if (other == this) return this;
        values.set(other.values);
        commands.clear();
        for (int i = 0; i < other.commands.size(); i++) commands.add(other.commands.get(i));
        return this;
    }

    /** Returns how many bytes {@link #write} needs: 2 when nothing happens. */
    public int byteSize() {
        int commandBytes = commands.isEmpty() ? 0 : Integer.BYTES;
        for (int i = 0; i < commands.size(); i++) {
            commandBytes += COMMAND_HEAD_BYTES + commands.get(i).bytes().length;
        }
        return 2
                + commandBytes
                + (values.count == 0 ? 0 : Integer.BYTES + values.count * ACTION_BYTES)
                + (values.pointing == 0 ? 0 : Long.BYTES + Long.bitCount(values.pointing) * RAY_BYTES);
    }

    /** Appends this input to a buffer, whatever its byte order. Equal inputs give equal bytes. */
    public void write(ByteBuffer out) {
        if (out.remaining() < byteSize()) {
            throw new IllegalArgumentException(
                    "This tick input needs " + byteSize() + " bytes, but the buffer has " + out.remaining() + " left");
        }
        ByteOrder order = out.order();
        out.order(ByteOrder.LITTLE_ENDIAN).put((byte) VERSION);
        out.put((byte) ((values.count == 0 ? 0 : ACTIONS)
                | (values.pointing == 0 ? 0 : POINTERS)
                | (commands.isEmpty() ? 0 : COMMANDS)));
        if (values.count > 0) out.putInt(values.count);
        for (int i = 0; i < values.count; i++) out.putLong(values.keys[i]).putInt(values.values[i]);
        if (values.pointing != 0) out.putLong(values.pointing);
        for (int i = 0; i < values.rays.length; i++) {
            if (values.points(i / ActionValues.RAY_FLOATS)) out.putFloat(values.rays[i]);
        }
        if (!commands.isEmpty()) out.putInt(commands.size());
        for (int i = 0; i < commands.size(); i++) {
            SentCommand command = commands.get(i);
            out.put((byte) command.seat()).putInt(command.bytes().length).put(command.bytes());
        }
        out.order(order);
    }

    /**
     * Becomes the input at a buffer's position, and moves past it.
     *
     * @throws IllegalArgumentException if the bytes are damaged or of another version; this input is then empty and the
     *     buffer is where it was
     */
    public TickInput read(ByteBuffer in) {
        ByteOrder order = in.order();
        int start = in.position();
        try {
            clear();
            readSections(in.order(ByteOrder.LITTLE_ENDIAN));
            return this;
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            clear();
            in.position(start);
            String problem = e instanceof BufferUnderflowException ? "it is cut short" : e.getMessage();
            throw new IllegalArgumentException("Cannot read the tick input at byte " + start + ": " + problem, e);
        } finally {
            in.order(order);
        }
    }

    private void readSections(ByteBuffer in) {
        int version = Byte.toUnsignedInt(in.get());
        if (version != VERSION) {
            throw new IllegalArgumentException("it has version " + version + ", and this engine reads " + VERSION);
        }
        int sections = Byte.toUnsignedInt(in.get());
        require((sections & ~(ACTIONS | POINTERS | COMMANDS)) == 0, "it has a section that this engine does not know");
        if ((sections & ACTIONS) != 0) readActions(in);
        if ((sections & POINTERS) != 0) readPointers(in);
        if ((sections & COMMANDS) != 0) readCommands(in);
    }

    private void readCommands(ByteBuffer in) {
        int count = in.getInt();
        require(count > 0 && count <= MAX_COMMANDS, "its number of commands is out of range");
        for (int previous = 0; commands.size() < count; ) {
            int seat = Byte.toUnsignedInt(in.get());
            int length = in.getInt();
            require(seat >= previous && seat < MAX_SEATS, "a command is out of order or has no seat");
            require(length > 0 && length <= SentCommand.MAX_BYTES, "a command's length is out of range");
            byte[] bytes = new byte[length];
            in.get(bytes);
            commands.add(new SentCommand(seat, bytes));
            previous = seat;
        }
    }

    void add(SentCommand command) {
        require(commands.size() < MAX_COMMANDS, "A tick takes at most " + MAX_COMMANDS + " commands");
        int at = commands.size();
        while (at > 0 && commands.get(at - 1).seat() > command.seat()) at--;
        commands.add(at, command);
    }

    private void readActions(ByteBuffer in) {
        int count = in.getInt();
        require(count > 0 && count <= in.remaining() / ACTION_BYTES, "its number of actions does not fit its length");
        long previous = -1;
        for (int i = 0; i < count; i++) {
            long key = in.getLong();
            int value = in.getInt();
            require(key > previous && key >>> Action.ID_BITS < MAX_SEATS, "an action is out of order or has no seat");
            require(value != 0 && Math.abs((long) value) <= quantize(Axis.LIMIT), "a value is out of range");
            values.put(key, value);
            previous = key;
        }
    }

    private void readPointers(ByteBuffer in) {
        long seats = in.getLong();
        require(seats != 0, "its pointer section is empty");
        for (; seats != 0; seats &= seats - 1) {
            int at = values.claimRay(Long.numberOfTrailingZeros(seats));
            float[] rays = values.rays;
            for (int i = at; i < at + ActionValues.RAY_FLOATS; i++) {
                rays[i] = in.getFloat();
                require(Float.isFinite(rays[i]), "a pointer ray is not finite");
            }
            float length = Maths.length(rays[at + 3], rays[at + 4], rays[at + 5]);
            require(Math.abs(length - 1) < 1e-3f, "a pointer ray's direction is not of unit length");
        }
    }

    private static void require(boolean condition, String problem) {
        if (!condition) throw new IllegalArgumentException(problem);
    }

    static int checkSeat(int seat) {
        if (seat < 0 || seat >= MAX_SEATS) {
            throw new IllegalArgumentException("Seats run from 0 to " + (MAX_SEATS - 1) + ", but got " + seat);
        }
        return seat;
    }

    static int quantize(float value) {
        return (int) Math.rint((double) Maths.clamp(value, -Axis.LIMIT, Axis.LIMIT) * ActionValues.ONE);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TickInput input && values.sameAs(input.values) && commands.equals(input.commands);
    }

    @Override
    public int hashCode() {
        int hash = Long.hashCode(values.pointing);
        for (int i = 0; i < values.count; i++) {
            hash = 31 * (31 * hash + Long.hashCode(values.keys[i])) + values.values[i];
        }
        return 31 * hash + commands.hashCode();
    }

    @Override
    public String toString() {
        return "TickInput[" + values.count + " actions, " + Long.bitCount(values.pointing) + " pointers, "
                + commands.size() + " commands]";
    }

    /** One seat's part of a tick input. */
    public final class Player {
        private final int seat;

        private Player(int seat) {
            this.seat = seat;
        }

        /** Holds a button for this tick. */
        public Player hold(Button button) {
            return hold(button, true);
        }

        /** Holds a button for this tick, or lets it go. */
        public Player hold(Button button, boolean held) {
            values.put(key(button), held ? ActionValues.ONE : 0);
            return this;
        }

        /** Sets an axis, rounded to {@link Axis#STEP} and limited to {@link Axis#LIMIT}. */
        public Player axis(Axis axis, float value) {
            if (Float.isNaN(value)) throw new IllegalArgumentException("The axis " + axis.name() + " was set to NaN");
            values.put(key(axis), quantize(value));
            return this;
        }

        /** Returns the value of an axis. */
        public float axis(Axis axis) {
            return values.get(key(axis)) * Axis.STEP;
        }

        /** Sets the ray, in world space, along which the player points. */
        public Player pointer(Ray ray) {
            int at = values.claimRay(seat);
            for (int i = 0; i < 3; i++) {
                values.rays[at + i] = ray.origin().get(i);
                values.rays[at + 3 + i] = ray.direction().get(i);
            }
            return this;
        }

        /** Adds a {@link TickCommand}. Unlike a held button, it happens again if this input is used again. */
        public Player command(Record command) {
            add(SentCommand.of(seat, command));
            return this;
        }

        /** Becomes a copy of a seat of another tick input, as when a peer's player 0 sits at seat 2 here. */
        public Player set(Player other) {
            requireApart(other);
            clearSeat();
            return merge(other);
        }

        /** Adds the actions, pointer and commands of a seat of another tick input to its own. The other's win. */
        public Player merge(Player other) {
            requireApart(other);
            ActionValues from = other.owner().values;
            for (int i = 0; i < from.count; i++) {
                if (from.keys[i] >>> Action.ID_BITS == other.seat) {
                    values.put(from.keys[i] + ((long) (seat - other.seat) << Action.ID_BITS), from.values[i]);
                }
            }
            List<SentCommand> given = other.owner().commands;
            for (int i = 0; i < given.size(); i++) {
                if (given.get(i).seat() == other.seat) {
                    add(new SentCommand(seat, given.get(i).bytes()));
                }
            }
            if (from.points(other.seat)) {
                int at = values.claimRay(seat);
                System.arraycopy(
                        from.rays, other.seat * ActionValues.RAY_FLOATS, values.rays, at, ActionValues.RAY_FLOATS);
            }
            return this;
        }

        private void requireApart(Player other) {
            if (other.owner().values == values) {
                throw new IllegalArgumentException("Copy a seat from another tick input, not the same one");
            }
        }

        private TickInput owner() {
            return TickInput.this;
        }

        private void clearSeat() {
            for (int i = commands.size() - 1; i >= 0; i--) {
                if (commands.get(i).seat() == seat) commands.remove(i);
            }
            for (int i = values.count - 1; i >= 0; i--) {
                if (values.keys[i] >>> Action.ID_BITS == seat) values.put(values.keys[i], 0);
            }
            if (values.points(seat)) {
                Arrays.fill(values.rays, seat * ActionValues.RAY_FLOATS, (seat + 1) * ActionValues.RAY_FLOATS, 0);
                values.pointing &= ~(1L << seat);
            }
        }

        private long key(Action action) {
            if (action.isLocal()) throw Actions.localInTick(action);
            return ActionValues.key(seat, action);
        }
    }
}
