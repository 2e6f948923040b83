#!/bin/sh
exec node "$(dirname "$0")/../../scaffold.mjs" failing-test
