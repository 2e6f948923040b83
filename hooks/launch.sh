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

# Outside redirect mode, only a command that may write a gap marker is worth starting Node for.
IFS= read -r event
case "$event" in
*'"command"'*[0-9]-[0-9]*[0-9]' '*'>'* | *'"command"'*'>'*[0-9]-[0-9]*' '*)
  run 3<<END
$event
END
  ;;
esac
exit 0
