#!/usr/bin/env bash
# Runs the relocatable archive in a root that has only glibc 2.28 and BusyBox: unpacked by an ordinary user, and then
# copied there over SSH. It needs root, and packaging/portable/archive.sh before it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source=$PWD
archive=$(echo "$source"/build/packages/pairbench-*-linux-*.tar.gz)
work=$(mktemp -d /tmp/pairbench-archive-XXXXXX)
trap 'rm -rf "$work"' EXIT
fail() {
    echo "FAILED: $*" >&2
    exit 1
}

root=$work/root
mkdir -p "$root"/{bin,dev,etc,lib64,proc,tmp,"home/my tools"}
chmod 1777 "$root/tmp"
cp -a build-portable/tools/*-conda-linux-gnu/sysroot/lib64/{ld-*,lib{c,dl,m,pthread,resolv,rt}{-2.28.so,.so.[0-9]}} "$root/lib64"
ln -s lib64 "$root/lib"
cp /bin/busybox "$root/bin"
chroot "$root" /bin/busybox --install -s /bin
printf '#!/bin/sh\nexec sh "$@"\n' | install /dev/stdin "$root/bin/bash" # root's login shell
[[ $(chroot "$root" /lib64/libc.so.6) == *"version 2.28"* ]] || fail "the root's glibc"

cat >"$root/home/plan.yaml" <<'END'
device: cpu
remote: {folder: /tmp}
arms: {baseline: {variables: {seconds: 0.01}}, candidate: {variables: {seconds: 0.3}}}
workloads:
  - {id: client, command: "sleep {seconds}", service: {command: "httpd -f -p 127.0.0.1:{port}"}}
END
cp "$archive" "$root/home/my tools"
chown -R 65534:65534 "$root/home"
cat >"$root/home/try.sh" <<'END'
set -e
cd "/home/my tools" && tar -xzf pairbench-*.tar.gz && ln -s "$PWD"/pairbench-*/bin/pairbench /home/pairbench && cd /home
mkdir wrong && echo junk >wrong/libstdc++.so.6 && export LD_LIBRARY_PATH=/home/wrong
./pairbench run plan.yaml --report result.zip && exit 1 || [ $? = 1 ]
./pairbench verify result.zip
./pairbench list | grep rejected
[ -s .local/share/pairbench/index.sqlite ]
"/home/my tools"/pairbench-*/bin/pairbench-matmul --help >/dev/null
END
# shellcheck disable=SC2016
unshare --mount sh -ec 'mount --rbind /dev "$0/dev"; mount --rbind /proc "$0/proc"
    exec env -i HOME=/home PATH=/bin "$(command -v chroot)" --userspec=65534:65534 "$0" sh /home/try.sh' "$root" || fail "in the bare root"

unpacked=$(echo "$root/home/my tools"/pairbench-*/)
for licence in qt6-main icu openssl libstdcxx qcoro libcsv; do
    compgen -G "$unpacked/share/doc/pairbench/licenses/$licence/*" >/dev/null || fail "no licence for $licence"
done
! grep -rlF "$source" "$unpacked" || fail "these name the folder that they were built in"

coproc servers { tests/support/servers.sh "$work" ssh; }
read -r said <&"${servers[0]}"
[[ $said == ready ]] || fail "$said"
export PATH=$work/bin:$PATH PAIRBENCH_STORE=$work/store
# First the archive's file, from an ordinary build; then the unpacked archive copies itself.
for pairbench in "$source/build/bin/pairbench" "$unpacked/bin/pairbench"; do
    rm -rf "$root$work/home/.cache"
    [[ $("$pairbench" run "$root/home/plan.yaml" --host rack 2>&1) == *"was not found on rack"* ]] || fail "the host is not bare"
    "$pairbench" deploy rack
    code=0
    "$pairbench" run "$root/home/plan.yaml" --host rack --quiet || code=$?
    [[ $code == 1 ]] || fail "over SSH, the regression gave $code"
    "$pairbench" verify latest
done
input=${servers[1]}
exec {input}>&-
wait
echo "The archive works."
