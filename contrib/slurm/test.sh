#!/bin/bash
# Tests survey.sbatch on a private one-node Slurm, which it starts on loopback and stops again.
# It needs Go and Debian's slurmctld, slurmd, slurm-client and munge, and takes about a minute.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
PATH=$PATH:/usr/sbin
for program in go munged slurmctld slurmd sbatch; do
	command -v "$program" >/dev/null || {
		echo "$program is missing; on Debian: apt-get install slurmctld slurmd slurm-client munge" >&2
		exit 1
	}
done

# Slurm listens on whatever address the host's name has.
address=$(getent ahostsv4 "$(hostname)" | awk 'NR == 1 { print $1 }') || true
[[ $address == 127.* ]] || {
	echo "this host's name must resolve to a loopback address, not '$address'; see /etc/hosts" >&2
	exit 1
}

scratch=$(mktemp -d)
# Nothing here may reach a real cluster.
unset "${!SLURM_@}" "${!SBATCH_@}" "${!SCANCEL_@}" "${!SQUEUE_@}"
export SLURM_CONF=$scratch/slurm.conf PATIENCE=$scratch/patience PATIENCE_HOME=$scratch/home
daemons=()

clean_up() {
	local status=$?
	if ((${#daemons[@]})); then
		timeout 10 scancel --user "$(id -un)" 2>/dev/null || true
		for _ in {1..20}; do
			[[ $(timeout 2 squeue --noheader 2>/dev/null) ]] || break
			sleep 0.5
		done
		kill "${daemons[@]}" 2>/dev/null || true
		wait
	fi
	((status == 0)) || tail -n 8 "$scratch"/*.log "$scratch"/*.out >&2 || true
	rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
	echo "FAIL: $1" >&2
	exit 1
}

await() {
	local what=$1 deadline=$((SECONDS + 300))
	shift
	until "$@" 2>/dev/null; do
		((SECONDS < deadline)) || fail "gave up waiting until $what"
		sleep 0.2
	done
	echo "ok: $what"
}

start_slurm() {
	local port=$((20000 + RANDOM % 10000))
	mkdir state spool
	(umask 077 && head -c 1024 /dev/urandom >munge.key)
	cat >"$SLURM_CONF" <<-CONF
		ClusterName=patience
		SlurmctldHost=localhost($address)
		SlurmctldPort=$port
		SlurmdPort=$((port + 1))
		CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
		SlurmUser=$(id -un)
		SlurmdUser=$(id -un)
		# A requeued task waits for its old credential to expire.
		AuthType=auth/munge
		AuthInfo=socket=$scratch/munge.socket,cred_expire=10
		StateSaveLocation=$scratch/state
		SlurmdSpoolDir=$scratch/spool
		SlurmctldPidFile=$scratch/slurmctld.pid
		SlurmdPidFile=$scratch/slurmd.pid
		# No control groups, accounting or MPI, so that it runs in a container.
		ProctrackType=proctrack/pgid
		TaskPlugin=task/none
		JobAcctGatherType=jobacct_gather/none
		MpiDefault=none
		SelectType=select/cons_tres
		SelectTypeParameters=CR_Core
		SchedulerParameters=sched_interval=1,batch_sched_delay=0
		SlurmdParameters=config_overrides
		NodeName=localhost NodeAddr=$address CPUs=2 RealMemory=1024
		PartitionName=all Nodes=ALL Default=YES State=UP
	CONF
	munged --foreground --force --key-file="$scratch/munge.key" --socket="$scratch/munge.socket" \
		--pid-file="$scratch/munged.pid" --seed-file="$scratch/munge.seed" >munged.log 2>&1 &
	daemons+=($!)
	await "munge listens" test -S munge.socket
	slurmctld -D >slurmctld.log 2>&1 &
	daemons+=($!)
	slurmd -D -N localhost >slurmd.log 2>&1 &
	daemons+=($!)
	await "the node is idle" node_is_idle
}

node_is_idle() { [[ $(sinfo --noheader --format %t) == idle ]]; }
queue_is_empty() { queue=$(squeue --noheader) && [[ -z $queue ]]; }
was_restarted() { [[ $(scontrol show job "$1") == *Restarts=1* ]]; }
lines() { wc -l <"$folder/shard-$1-of-3.jsonl"; }
has_begun() { [[ -s $folder/shard-$1-of-3.jsonl ]]; }
submit() { sbatch --parsable --array="$1" --mem=256M "$here/survey.sbatch" 3 "$folder" "${survey[@]}"; }
comparable() { sed -E 's/"seconds":[^,]*,//; s/"memory":[0-9]+//' "$@" | sort; }

(cd "$here/../.." && go build -o "$PATIENCE" ./cmd/patience)
cd "$scratch"
folder="the results"
each=20000
survey=(cartwheel --player book --deals "1-$((3 * each))")
start_slurm

job=$(submit 1-3)
await "task 1 has results" has_begun 1
scancel --batch --signal=USR1 "${job}_1"
await "task 2 has results" has_begun 2
scancel "${job}_2"
await "task 1, warned of its time limit, has requeued itself" was_restarted "${job}_1"
(($(lines 1) < each)) || fail "task 1 ended before it could be interrupted"
await "tasks 1 and 3 have ended" queue_is_empty
kept=$(lines 2)
((kept < each)) || fail "task 2 ended before it could be cancelled"
[[ ! -e $folder/report.txt ]] || fail "a report was written with a shard unfinished"

head -n "$kept" "$folder/shard-2-of-3.jsonl" >kept.jsonl
submit 2 >/dev/null
await "task 2, cancelled after $kept of $each deals and submitted again, has ended" queue_is_empty
cmp -s kept.jsonl <(head -n "$kept" "$folder/shard-2-of-3.jsonl") || fail "task 2 did not keep its results"

"$PATIENCE" survey "${survey[@]}" --out whole.jsonl >/dev/null
cmp -s <(comparable whole.jsonl) <(comparable "$folder"/*.jsonl) || fail "the shards differ from a single run"
"$PATIENCE" report --json whole.jsonl | cmp -s - "$folder/report.json" || fail "the report differs from a single run's"
grep -q "\"memory\":$((189 << 20))" "$folder/shard-3-of-3.jsonl" || fail "--memory did not follow the allocation"
[[ -s $folder/report.svg ]] || fail "there is no chart"

# gets prints the --threads and --memory that the script derives from sbatch's options.
gets() {
	PATIENCE=echo sbatch --quiet --wait --array=1 --output=flags.txt "$@" "$here/survey.sbatch" 2 flags gaps
	tail -n 1 flags.txt | cut -d ' ' -f 3,5
}
[[ $(gets --exclusive --mem=0) == "2 887MiB" ]] || fail "a whole node was not used whole"
[[ $(gets --exclusive --mem-per-cpu=200M) == "2 320MiB" ]] || fail "the memory of each core was not added up"
[[ $(gets) == "1 421MiB" ]] || fail "a task with no memory limit took more than its share"
cat "$folder/report.txt"
echo "PASS: the shards equal a single run, line for line"
