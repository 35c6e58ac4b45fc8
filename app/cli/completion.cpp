#include "app/cli/completion.h"

#include "model/plan/shell_words.h"

#include <QRegularExpression>

namespace pairbench {

namespace {

/// A command for either shell that prints the values; empty where there are only files to offer.
QString listerOf(const OptionHelp& option) {
    static const QRegularExpression placeholder("[A-Z]");
    const QStringList kinds = option.kind.split('|');
    QStringList words = kinds;
    words.removeIf([](const QString& kind) { return kind.isEmpty() || kind.contains(placeholder); });
    words << option.values;
    if (!words.isEmpty())
        return "echo " + words.join(' ');
    if (kinds.contains("CAMPAIGN") || option.kind == "[OLD] NEW")
        return "pairbench describe campaigns 2>/dev/null";
    if (option.kind == "REV")
        return "echo merge-base working-tree; git rev-parse --symbolic --branches --tags --remotes "
               "2>/dev/null";
    if (option.kind == "HOST")
        return R"(awk 'tolower($1) == "host" { for (i = 2; i <= NF; i++) if ($i !~ /[*?!]/) print $i }' ~/.ssh/config 2>/dev/null)";
    return {};
}

} // namespace

QString bashCompletion(const std::vector<CommandHelp>& commands) {
    QStringList names;
    QStringList cases;
    for (const CommandHelp& command : commands) {
        QStringList flags;
        QString operands;
        for (const OptionHelp& option : command.options) {
            const QString lister = listerOf(option);
            QStringList patterns = option.names;
            patterns.replaceInStrings(QRegularExpression(R"(\A)"), command.name + ':');
            flags << option.names;
            if (option.names.isEmpty())
                operands = lister;
            else if (!option.kind.isEmpty())
                cases << "    " + patterns.join('|') + ") offered=$(" + lister + ") ;;";
        }
        names << command.name;
        cases << "    " + command.name + ":*) if [[ $current == -* ]]; then offered='" + flags.join(' ') +
                     "'; else offered=$(" + operands + "); fi ;;";
    }
    // Not compgen -W, which would expand the name of a branch.
    return QString(R"sh(_pairbench() {
    local current=${COMP_WORDS[COMP_CWORD]} offered= word words
    case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]} in
%2
    esac
    ((COMP_CWORD > 1)) || offered='%1'
    read -rd '' -a words <<<"$offered"
    COMPREPLY=()
    for word in "${words[@]}"; do
        [[ $word != "$current"* ]] || printf -v "COMPREPLY[${#COMPREPLY[@]}]" %q "$word"
    done
}
complete -o default -F _pairbench pairbench)sh")
        .arg(names.join(' '), cases.join('\n'));
}

QString zshCompletion(const std::vector<CommandHelp>& commands) {
    QStringList names;
    QStringList cases;
    QStringList listers;
    const auto actionOf = [&](const OptionHelp& option) -> QString {
        const QString lister = listerOf(option);
        if (lister.isEmpty())
            return "_files";
        if (!listers.contains(lister))
            listers << lister;
        return "_pairbench_values_" + QString::number(listers.indexOf(lister));
    };
    for (const CommandHelp& command : commands) {
        QStringList specifications;
        QString operands = "_files";
        for (const OptionHelp& option : command.options) {
            const QString help = QString(option.help).replace(QRegularExpression(R"([\\\[\]:$`])"), " ");
            for (const QString& name : option.names)
                specifications << name + '[' + help + ']' +
                                      (option.kind.isEmpty() ? QString() : ":value:" + actionOf(option));
            if (option.names.isEmpty())
                operands = actionOf(option);
        }
        names << command.name + ':' + command.help;
        cases << command.name + ") _arguments " + joinShellWords(specifications << "*:value:" + operands) +
                     " ;;";
    }
    for (qsizetype index = 0; index < listers.size(); ++index)
        listers[index] =
            QString("_pairbench_values_%1() { compadd -- $(%2) || _files }").arg(index).arg(listers[index]);
    return QString(R"sh(#compdef pairbench
%3
local -a subcommands=(%1)
if ((CURRENT == 2)); then
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
%2
esac)sh")
        .arg(joinShellWords(names), cases.join('\n'), listers.join('\n'));
}

} // namespace pairbench
