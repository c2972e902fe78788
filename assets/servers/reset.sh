# Leaves the submission's data files in the working folder, and nothing else. The first argument is the workspace.
box=${1:?}
for left in "$box"/work/* "$box"/work/.[!.]*; do
  if [ -e "$left" ] || [ -L "$left" ]; then rm -rf "$left"; fi
done
for data in "$box"/data/*; do
  if [ -e "$data" ]; then cp -R "$box"/data/* "$box/work"; fi
  break
done
