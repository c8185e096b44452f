#!/bin/sh
# Double-click this to start Game Night, or right-click it and choose "Run as a Program".
set -u

# Some desktops run it with no window, where it could be neither read nor stopped.
if [ ! -t 1 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
    for terminal in xdg-terminal-exec "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xterm -e"; do
        # Given a single word, some terminals split it at its spaces.
        command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh "$0" "$@"
    done
fi

"$(dirname "$0")/bin/start" --open "$@" && exit
if [ -t 0 ]; then
    printf 'Press Enter to close this window. '
    read -r _
fi
exit 1
