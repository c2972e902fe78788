# Runs a command once for each order. Arguments: the workspace, then the command. See src/runners/processes/driver.ts.
box=${1:?}
shift
exec 3<"$box/pipes/orders" 4>"$box/pipes/status"
echo ready >&4
while read -r seed _ <&3; do
  # Each game starts with the submission's data files and nothing else.
  for left in "$box"/work/* "$box"/work/.[!.]*; do
    if [ -e "$left" ] || [ -L "$left" ]; then rm -rf "$left"; fi
  done
  for data in "$box"/data/*; do
    if [ -e "$data" ]; then cp -R "$box"/data/* "$box/work"; fi
    break
  done
  (
    export PLAYGRADE_SEED="$seed"
    exec "$@" <"$box/pipes/input" >"$box/pipes/output" 2>&1 3<&- 4>&-
  )
  echo $? >&4
done
