#!/bin/bash
# Runs a survey as a Slurm job array, one shard to a task:
#
#   sbatch --array=1-8 survey.sbatch 8 results gaps --rules one-deal --deals 1-10000 --time 60s
#
# The arguments are the number of shards, a folder that every node sees, and those of
# `patience survey`. A task that is requeued or submitted again (--array=3) resumes its
# shard, and the last to finish writes report.txt, .json and .svg in the folder.
# Set PATIENCE if the program is not on the nodes' PATH.
#
#SBATCH --job-name=patience
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@60
set -euo pipefail

if (($# < 3)) || [[ ! $1 =~ ^[1-9][0-9]*$ || -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
	echo "usage: sbatch --array=1-N survey.sbatch N FOLDER GAME --deals LIST [other flags of patience survey]" >&2
	exit 2
fi
shards=$1 folder=$2
shift 2
patience=${PATIENCE:-patience}
# SLURM_CPUS_PER_TASK is set only by --cpus-per-task; --exclusive, for one, gives the whole node without it.
cpus=${SLURM_CPUS_ON_NODE:-1}
threads=${SLURM_CPUS_PER_TASK:-$cpus}
request="$*"

shard() { echo "$folder/shard-$1-of-$shards"; }
mine=$(shard "$SLURM_ARRAY_TASK_ID")

# The process may pass --memory by 10% and 32 MiB, and must still fit its allocation.
allocation=(--threads "$threads")
mebibytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * cpus))}
if ((mebibytes == 0)); then
	# No limit, as from --mem=0, means the whole node. But where Slurm does not count
	# memory it starts other tasks there too, so each takes the share of its cores.
	read -r mebibytes node_cpus < <(sinfo --noheader --Node --nodes="${SLURMD_NODENAME:-}" --format='%m %c') || true
	if [[ ${SLURM_MEM_PER_NODE:-} != 0 && $(scontrol show config | grep SelectTypeParameters) != *MEMORY* ]]; then
		mebibytes=$((mebibytes * cpus / ${node_cpus:-1}))
	fi
fi
if ((mebibytes > 0)); then
	allocation+=(--memory "$((mebibytes > 64 ? (mebibytes - 48) * 10 / 11 : 14))MiB")
fi

mkdir -p -- "$folder"
touch -- "$mine.jsonl"
size_before=$(wc -c <"$mine.jsonl")

# Shortly before the time limit, go back to the queue, unless that would be in vain for ever.
requeue() {
	kill -TERM "$survey" 2>/dev/null || true
	wait "$survey" || true
	if (($(wc -c <"$mine.jsonl") == size_before)); then
		echo "no deal was finished within the job's time limit; submit this task again with a longer one" >&2
		exit 1
	fi
	scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
	exit 0
}

"$patience" survey "${allocation[@]}" "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$mine.jsonl" &
survey=$!
trap requeue USR1
wait "$survey"
trap '' USR1

# The mark holds the request, so that one left by a run with smaller limits does not count.
printf '%s\n' "$request" >"$mine.done"
files=()
for ((i = 1; i <= shards; i++)); do
	[[ -f $(shard "$i").done && $(<"$(shard "$i").done") == "$request" ]] || exit 0
	files+=("$(shard "$i").jsonl")
done

# Two tasks may finish at once, so each writes a draft of its own.
"$patience" report --json --svg "$folder/report.svg" -- "${files[@]}" >"$mine.draft"
mv -- "$mine.draft" "$folder/report.json"
"$patience" report -- "${files[@]}" | tee -- "$mine.draft"
mv -- "$mine.draft" "$folder/report.txt"
