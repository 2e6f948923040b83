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

# Outside redirect mode, only a command that may write text of the model's own is worth starting Node for.
# Each pattern has one word, since a shell takes cubic time over a long event and three.
IFS= read -r event
case "$event" in *'<<'* | *' write '*) run_with_event ;; *'>'* | *'tee '*) ;; *) exit 0 ;; esac
case "$event" in *'echo '* | *'printf '*) run_with_event ;; esac
exit 0
