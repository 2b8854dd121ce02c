#!/bin/sh
# Makes the encoded test sounds, and beside each what another decoder gets from it: the number of frames, and then every
# 197th frame as 16-bit samples in WAV's channel order. Needs ffmpeg and vorbis-tools.
set -eu
cd "$(dirname "$0")"

# Sweeps with sharp bursts, which make the encoders switch between long and short blocks.
burst='0.3*(random(0)-0.5)*lt(mod(t,0.31),0.01)'
left="0.4*sin(2*PI*(200+300*t)*t)+$burst"
right="0.3*sin(2*PI*(900-100*t)*t)+$burst"
six='0.3*sin(2*PI*300*t)|0.3*sin(2*PI*400*t)|0.3*sin(2*PI*500*t)|0.3*sin(2*PI*60*t)|0.3*sin(2*PI*700*t)|0.3*sin(2*PI*800*t)'

encode() {
    file=$1 signal=$2
    shift 2
    ffmpeg -v error -y -f lavfi -i "aevalsrc='$signal" -fflags +bitexact -page_duration 100000 "$@" "$file"
}

record() {
    od -An -v -td2 -w$((2 * $2)) |
        awk 'NR % 197 == 1 { $1 = $1; rows = rows "\n" $0 } END { print NR rows }' > "$1.txt"
}

encode sweep.ogg "$left|$right':s=44100:d=2" -c:a libvorbis -q:a 2
encode native.ogg "$left|$right':s=32000:d=0.7" -c:a vorbis -strict experimental -q:a 2
encode six.ogg "$six':c=5.1:s=48000:d=0.3" -c:a libvorbis -q:a 0
encode sweep.opus "$left|$right':s=48000:d=2" -c:a libopus -b:a 64k -application lowdelay
encode six.opus "$six':c=5.1:s=48000:d=0.3" -c:a libopus -b:a 192k -application lowdelay

# libvorbis and FFmpeg's own decoders share no code with our Vorbis decoder or with libopus.
oggdec -Q -R -o - sweep.ogg | record sweep.ogg 2
oggdec -Q -R -o - native.ogg | record native.ogg 2
ffmpeg -v error -c:a vorbis -i six.ogg -f s16le - | record six.ogg 6
ffmpeg -v error -c:a opus -i sweep.opus -f s16le - | record sweep.opus 2
ffmpeg -v error -c:a opus -i six.opus -f s16le - | record six.opus 6
