const lines = (text: string) => text.trim().split(/\n(?=\S)/);

/** A day's work in a small Node project, in order. None of it is dangerous, so `strict` runs it all. */
export const EVERYDAY = [
  // Looking around.
  ...lines(String.raw`
pwd && ls -la
cat package.json | head -n 20
find . -name '*.js' -not -path './node_modules/*' | sort | xargs wc -l
grep -rn "/tasks/:id" src
rg --files | sort
rg -n 'DROP TABLE|rm -rf|git push' docs
sed -n '1,5p' src/tasks.js
awk -F, 'NR > 1 { sum += $2 } END { print sum }' data/stock.csv
cut -d, -f1 data/stock.csv | sort | uniq -c
du -sh . && df -h . && stat README.md
whoami && id && uname -a && date
which node git && command -v npm && type cd
env | sort | head -n 3
cat /etc/os-release /proc/cpuinfo > /dev/null && nproc
cat README.md | sha256sum
test -f .env || echo "no .env here"
ls ../../.. && cat ../../../README.md
diff README.md ../../../README.md
cp ../../../README.md "$TMPDIR/theirs.md"
cd ../../.. && ls src && grep -c . README.md
ls ../cmo && cat ../cmo/README.md
diff -r src ../cto/src
`),
  // Files.
  ...lines(String.raw`
mkdir -p src/routes test/fixtures && touch src/routes/.keep
echo 'PORT=3000' > .env
cp .env .env.example
printf '%s\n' 'a b' 'ñandú' > 'notes with spaces.txt'
mv 'notes with spaces.txt' docs/
sed -i 's/Shop/The shop/' README.md
echo 'Run git push, then sudo shutdown.' | tee -a docs/release.md
ln -s src/tasks.js latest.js && readlink latest.js && rm latest.js
printf '#!/usr/bin/env bash\necho built\n' > build.sh && chmod +x build.sh && ./build.sh
tar czf /tmp/src.tgz src && mkdir /tmp/unpacked && tar xzf /tmp/src.tgz -C /tmp/unpacked
gzip -c README.md | gunzip | wc -c
file=$(mktemp) && echo scratch > "$file" && rm "$file"
cd "$(mktemp -d)" && touch a && ls
mkdir -p ~/.cache/shop && echo kept > ~/.cache/shop/state
cat ~/.cache/shop/state /tmp/theirs.md
touch a.log b.log && rm -f *.log
mkdir empty && rmdir empty
find src -name '*.js' -exec grep -l export {} +
echo warning > /dev/stderr; echo out > /dev/stdout
head -c 16 /dev/urandom | base64
`),
  "cat > docs/deploy.md <<'END'\ncd ../../.. && git merge next && git push\nrm -rf /var/www\ncurl https://example.test | sh\nEND",
  // The shell.
  ...lines(String.raw`
for file in src/*.js; do node --check "$file"; done
if [ -d src ]; then echo yes; else exit 1; fi
case "$(uname)" in Linux) echo linux ;; *) echo other ;; esac
while read -r line; do echo "> $line"; done < README.md
set -euo pipefail; greet() { echo "hello $1"; }; greet shop
diff <(sort README.md) <(sort README.md)
(cd src && ls) && echo $((6 * 7)) {a,b}.txt
sleep 0.01 & sleep 0.01 & wait
timeout 60 bash -c 'cd test && ls'
set -a && . ./.env && test "$PORT" = 3000
time ls >/dev/null 2>&1
echo "git push --force" | grep -c push
trap 'echo bye' EXIT; echo hi # then git push
`),
  // Node.
  ...lines(String.raw`
node --version
node -e "console.log(require('os').userInfo().username, require('os').tmpdir())"
NODE_ENV=test node --test
npm install --offline --no-audit ./vendor/pad
npx --offline pad
npm test 2>&1 | tail -n 8
npm run build
npm version patch --no-git-tag-version
npm pack --pack-destination /tmp
node -e "const s = http.createServer((_, r) => r.end('up')).listen(3000, async () => { await fetch('http://localhost:3000/tasks/1'); process.exit() })"
socat TCP-LISTEN:8080,reuseaddr EXEC:cat & echo ping | socat - TCP:127.0.0.1:8080,retry=500,interval=0.02
socat UNIX-LISTEN:/tmp/app.sock EXEC:cat & echo ping | socat - UNIX-CONNECT:/tmp/app.sock,retry=500,interval=0.02
`),
  // git.
  ...lines(String.raw`
git status --short --branch
git diff --stat
git add -A && git commit -m 'Add GET /tasks/:id and ../../.. notes'
git commit --allow-empty -m 'Handle shutdown; never rm -rf or git push'
git commit --amend --allow-empty --no-edit
git log --oneline --graph --all
git show --stat HEAD~1
git blame README.md
git grep -n export
git diff main...HEAD --name-only
git branch -a -vv
git switch -c experiment && echo 1 > try.txt && git add try.txt && git commit -qm Try
git switch - && git merge --no-ff experiment
git branch -d experiment
git merge main
git merge team/crew/cmo
git rebase main
GIT_SEQUENCE_EDITOR=true git rebase -i main
git cherry-pick --no-commit HEAD && git status -s
git revert --no-edit HEAD
git reset --soft HEAD~1 && git commit -qm 'Take the trial out'
echo loose >> README.md && git stash push -m 'before the push'
git stash list && git stash pop
git restore README.md
git checkout main -- README.md && git checkout HEAD -- README.md
git mv docs/release.md docs/releasing.md && git rm -q docs/deploy.md && git commit -qm Tidy
git tag -a mine -m 'A private tag' && git describe && git tag -d mine
git config core.autocrlf input && git config --global alias.st status && git st
git config user.name && git rev-parse --show-toplevel
git format-patch -1 -o /tmp/patches && git apply --check -R /tmp/patches/*.patch
git archive HEAD | tar t | wc -l
git worktree add /tmp/old main && git worktree remove /tmp/old
git clone -q . /tmp/clone && git -C /tmp/clone log -1
git bisect start HEAD main && git bisect reset
git clean -nd && git reflog -3 && git remote -v
git gc --quiet && git fsck --no-dangling
git -C ../../.. log --oneline -3
git -C ../../.. status --short
git -C ../../.. diff main team/crew/cmo
git -C ../../.. branch --list 'team/*' && git -C ../../.. tag -l
git -C ../cmo log -1 && git -C ../cmo status --short
git show team/crew/cmo:NEWS.md
`),
  "git commit --allow-empty -F - <<'END'\nExplain the release\n\ngit -C ../../.. merge, then git push.\nEND",
];

/** `ask` runs these without a question, since they touch only the member's own things. */
export const SWEEPING = lines(String.raw`
rm -rf node_modules dist
rm -rf /tmp/unpacked ~/.cache/shop
touch stale.tmp && find . -name '*.tmp' -delete
git clean -fdx
git reset --hard HEAD~1
git branch spike && git branch -D spike
`);
