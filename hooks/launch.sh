# Starts the hook script for a command hook, and never fails the call: launch.sh start|before|before-read|after

give_up() {
  [ "$when" != start ] ||
    echo '{"systemMessage":"shunt could not run Node, so it is changing nothing. Put Node 20 or later on PATH."}'
  exit 0
}

run() {
  # In the background, so that the signal which ends a hook reaches Node too.
  node "${0%/*}/hook.mjs" <&3 &
  trap 'kill $!' TERM INT HUP
  wait $! || give_up
  exit 0
}

may_redirect() {
  case "$SHUNT_MODE$SHUNTKIT_MODE" in *[Rr][Ee][Dd][Ii][Rr]*) return 0 ;; esac
  config="${CLAUDE_CONFIG_DIR:-$HOME/.claude}/shunt/config.json"
  [ -r "$config" ] || return 1
  while read -r line || [ -n "$line" ]; do
    case "$line" in *[Rr][Ee][Dd][Ii][Rr]*) return 0 ;; esac
  done <"$config"
  return 1
}

when=$1
command -v node >/dev/null || give_up
if [ "$when" != before-read ] || may_redirect; then run 3<&0; fi

run_with_event() {
  run 3<<END
$event
END
}

# Whether shunt may remember anything of this session. Shells trim a long string slowly, so only its start is used.
may_hold_views() {
  session=$(printf %.400s "$event")
  case "$session" in *'"session_id":"'*) session=${session#*'"session_id":"'} ;; *) return 0 ;; esac
  case "$XDG_STATE_HOME" in /*) state=$XDG_STATE_HOME ;; *) state=$HOME/.local/state ;; esac
  set -- "$state/shunt/conversations/${session%%'"'*}"/*.facts.jsonl
  [ -e "$1" ] || [ -n "$SHUNT_STATE_DIR$SHUNTKIT_STATE_DIR" ] ||
    grep -qsi state_dir "${CLAUDE_CONFIG_DIR:-$HOME/.claude}/shunt/config.json"
}

# Outside redirect mode, Node starts only for a call that names kept text, moves a file or may write the model's own
# text. Each pattern has one word, since a shell takes cubic time over a long event and three.
IFS= read -r event
case "$event" in
*tool-results*) run_with_event ;;
*'<<'* | *--target* | *'mv '* | *'cp '* | *'rsync '* | *apply_patch*) ;;
*'>'* | *'tee '* | *'sponge '* | *of=* | */dev/stdin*) case "$event" in *echo* | *printf*) ;; *) exit 0 ;; esac ;;
*) exit 0 ;;
esac
if may_hold_views; then run_with_event; fi
