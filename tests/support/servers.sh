#!/usr/bin/env bash
# Starts an sshd, and with "slurm" also a cluster of two nodes, with throw-away keys in FOLDER. They live in
# namespaces of their own, so nothing listens on this machine's addresses, and they end when standard input does.
# FOLDER/bin gets clients that reach them, and a FOLDER/root that exists is all that a login sees.
# Usage: servers.sh FOLDER ssh|slurm. Exits with 77 where they cannot start.
set -euo pipefail
folder=$1
kind=$2
PATH=$PATH:/usr/sbin:/sbin

if [[ ${3:-} != inside ]]; then
    tools=(sshd ssh ssh-keygen ip nsenter)
    [[ $kind == ssh ]] || tools+=(munged slurmctld slurmd sbatch)
    for tool in "${tools[@]}"; do
        command -v "$tool" >/dev/null || { echo "$tool is missing: packaging/install-packages.sh servers" && exit 77; }
    done
    isolate=(unshare --net --mount --uts --pid --fork --kill-child --mount-proc)
    "${isolate[@]}" true 2>/dev/null || { echo "the servers need root, to make namespaces" && exit 77; }

    mkdir -p "$folder/bin"
    for tool in sbatch squeue scancel scontrol sinfo; do
        printf '#!/bin/sh\necho %s >>%s/calls\nSLURM_CONF=%s/slurm.conf exec nsenter -t %s -n %s "$@"\n' \
            "$tool" "$folder" "$folder" $$ "/usr/bin/$tool" >"$folder/bin/$tool"
    done
    # A test cuts the connection by ending the process in ssh.pid, and keeps it down with the file "down".
    cat >"$folder/bin/ssh" <<END
#!/bin/sh
echo \$\$ >$folder/ssh.pid
[ -e $folder/down ] && set -- -p 1 "\$@"
exec nsenter -t $$ -n $(command -v ssh) -F $folder/ssh_config "\$@"
END
    chmod +x "$folder"/bin/*
    exec "${isolate[@]}" "$0" "$folder" "$kind" inside
fi

exec 3>&1 >"$folder/servers.log" 2>&1
cd "$folder"
chmod 755 .
hostname localhost
ip link set lo up
ip addr add 127.0.0.2/8 dev lo # with 127.0.0.1 alone, Slurm's getaddrinfo fails
mount -t tmpfs -o mode=755 tmpfs /run
mkdir /run/sshd home state

ssh-keygen -q -t ed25519 -N '' -f host_key
ssh-keygen -q -t ed25519 -N '' -f client_key
echo "[127.0.0.1]:22222 $(cat host_key.pub)" >known_hosts
cat >ssh_config <<END
Host stranger
    UserKnownHostsFile /dev/null
Host rack stranger
    HostName 127.0.0.1
    Port 22222
    IdentityFile $folder/client_key
    IdentitiesOnly yes
    UserKnownHostsFile $folder/known_hosts
    GlobalKnownHostsFile /dev/null
END
cat >sshd_config <<END
ListenAddress 127.0.0.1:22222
HostKey $folder/host_key
AuthorizedKeysFile $folder/client_key.pub
PidFile none
PermitRootLogin prohibit-password
PasswordAuthentication no
KbdInteractiveAuthentication no
UsePAM no
StrictModes no
SetEnv HOME=$folder/home SLURM_CONF=$folder/slurm.conf ASAN_OPTIONS=${ASAN_OPTIONS:-verbosity=0} TSAN_OPTIONS=${TSAN_OPTIONS:-verbosity=0}
END
if [[ -d root ]]; then # sshd takes a root only below folders that nobody else can write
    mkdir -p /run/root "root$folder/home"
    mount --bind root /run/root
    mount --rbind /dev /run/root/dev
    mount --rbind /proc /run/root/proc
    echo "ChrootDirectory /run/root" >>sshd_config
fi
"$(command -v sshd)" -e -f "$folder/sshd_config"

if [[ $kind == slurm ]]; then
    cat >slurm.conf <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$folder/munge.sock
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
MaxArraySize=3
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool-%n
SlurmdPidFile=$folder/%n.pid
NodeName=n1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=26821 CPUs=1
NodeName=n2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=26822 CPUs=1
PartitionName=both Nodes=n1,n2 Default=YES State=UP
PartitionName=one Nodes=n1 State=UP
END
    export SLURM_CONF=$folder/slurm.conf
    mkdir spool-n1 spool-n2
    mungekey --create --keyfile=munge.key
    munged --force --key-file="$folder/munge.key" --socket="$folder/munge.sock" --pid-file="$folder/munge.pid" \
        --seed-file="$folder/munge.seed" --log-file="$folder/munge.log"
    slurmctld -D -c &
    slurmd -D -N n1 &
    slurmd -D -N n2 &
    for ((try = 0; $(sinfo --noheader --Node --partition=both --states=idle | wc -l) < 2; ++try)); do
        ((try < 300)) || { cat servers.log >&3 && exit 1; }
        sleep 0.2
    done
fi

echo ready >&3
cat >/dev/null
