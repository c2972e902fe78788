#!/usr/bin/env bash
#SBATCH --job-name=playgrade
#SBATCH --array=1-8
#SBATCH --cpus-per-task=4
#SBATCH --mem=4G
#SBATCH --time=00:30:00
#
# Grades one shard for each task of an array from 1 to N. Its arguments are those of "playgrade grade":
#   job=$(sbatch --parsable slurm-grade.sh vampire-hunt download.zip)
#   sbatch --dependency="afterok:${job%%;*}" --wrap 'playgrade merge shards/*/'
# To run only task 3 of 8 again: SHARDS=8 sbatch --array=3 slurm-grade.sh vampire-hunt download.zip
set -euo pipefail

playgrade grade "$@" --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_MAX}" \
  --jobs "${SLURM_CPUS_PER_TASK:-1}" --out "shards/$SLURM_ARRAY_TASK_ID"
