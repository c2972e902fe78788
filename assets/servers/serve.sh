# Runs a command once for each order. Arguments: the workspace, then the command. See src/runners/processes/command-driver.ts.
box=${1:?}
shift
exec 3<"$box/pipes/orders" 4>"$box/pipes/status"
reset_folder() { . "$1/servers/reset.sh"; }
echo ready >&4
while read -r seed _ <&3; do
  reset_folder "$box"
  (
    export PLAYGRADE_SEED="$seed"
    exec "$@" <"$box/pipes/input" >"$box/pipes/output" 2>&1 3<&- 4>&-
  )
  echo $? >&4
done
