# Starts the hook script for Codex, and never fails the call: codex.sh start|before|after|compacted
# Most commands are none of shunt's business, and end here without the cost of starting Node.

event=$(cat)
when=$1

give_up() {
  [ "$when" != start ] ||
    echo '{"systemMessage":"shunt could not run Node, so it is changing nothing. Put Node 20 or later on PATH."}'
  exit 0
}

# Whether a setting may be given: the values of its variables, and a word that the settings file would hold.
is_set() {
  [ -n "$1" ] || grep -qsi "$2" "${CLAUDE_CONFIG_DIR:-$HOME/.claude}/shunt/config.json"
}

may_read() {
  case "$call" in *cat\ * | *nl\ * | *less\ * | *more\ * | *bat\ * | *sed\ * | *awk\ * | *head\ * | *tail\ *) return 0 ;; esac
  return 1
}

may_read_whole() {
  case "$call" in
  *\|*) return 1 ;;
  *cat\ * | *nl\ * | *less\ * | *more\ * | *bat\ * | *awk\ * | *sed\ *\$* | *sed\ \'\'* | *tail\ *+1*) return 0 ;;
  esac
  return 1
}

may_be_large() {
  # The default of output_min_bytes, at up to three bytes for each character that the shell counts.
  [ "${#event}" -gt 2000 ] || is_set "$SHUNT_OUTPUT_MIN_BYTES$SHUNTKIT_OUTPUT_MIN_BYTES" output_min_bytes
}

may_write() {
  [ "$start" = "$event" ] || return 0
  case "$start" in *'"tool_name":"apply_patch"'*) return 0 ;; esac
  case "$call" in *mv\ * | *cp\ * | *rsync\ * | *apply_patch* | *--target*) return 0 ;; esac
  case "$call" in *[0-9]-[0-9]* | *'[shunt]'* | *'<<'* | *echo\ * | *printf\ *) ;; *) return 1 ;; esac
  case "$call" in *\>* | *tee\ * | *sponge\ * | *of=* | */dev/stdin*) return 0 ;; esac
  return 1
}

may_hold_views() {
  session=${start#*'"session_id":"'}
  session=${session%%'"'*}
  case "$XDG_STATE_HOME" in /*) state=$XDG_STATE_HOME ;; *) state=$HOME/.local/state ;; esac
  set -- "$state/shunt/conversations/$session"/*.markers.jsonl
  [ -e "$1" ] || is_set "$SHUNT_STATE_DIR$SHUNTKIT_STATE_DIR" state_dir
}

# Shells trim a long string in quadratic time, so only the event's start is looked at.
start=$(printf %.4000s "$event")
call=${start#*'"tool_input":'}
call=${call%%'"tool_response":'*}
call=${call%%'"tool_use_id":'*}
case "$when" in
before) { may_read && is_set "$SHUNT_MODE$SHUNTKIT_MODE" redirect; } || { may_write && may_hold_views; } || exit 0 ;;
after) { may_read_whole && may_be_large; } || { may_read && may_hold_views; } || exit 0 ;;
esac

command -v node >/dev/null || give_up
# In the background, so that the signal which ends a hook reaches Node too.
printf %s "$event" | node "${0%/*}/hook.mjs" codex &
trap 'kill $!' TERM INT HUP
wait $! || give_up
