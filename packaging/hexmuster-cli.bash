# Completion for hexmuster-cli. Options, games and samples come from the program itself.
_hexmuster_cli() {
    local current=$2 previous=$3 command=${COMP_WORDS[1]} words=
    if ((COMP_CWORD == 1)); then
        words="new list table import reload validate diff rules resolve export battle playtest"
    elif [[ $current == -* ]]; then
        words="--help --language $("$1" "$command" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)"
    elif [[ $previous == --game || $previous == --sample || $previous == --rule-set ]]; then
        words=$("$1" list "${previous#--}s" | cut -f1)
    elif [[ $previous == --language ]]; then
        words="en de fr"
    elif [[ $previous == --player || $previous == --players ]]; then
        words="random quick strong sit rush flee raid snatch"
    elif [[ $previous == --plans ]]; then
        words="follow free"
    elif [[ $previous == --by-file ]]; then
        words="trusting sealed"
    elif [[ $previous == --levers ]]; then
        words="victory arrivals length rules forces"
    else
        case $command/$COMP_CWORD in
        list/2) words="games rule-sets samples tables variants" ;;
        export/2) words="counters images calibration map booklet rules card kit web vassal tiled workbook" ;;
        battle/2) words="new show do auto log report send receive answers" ;;
        resolve/2) words="melee pass-through withdraw elephant panic artillery shock cohesion combat" ;;
        table/3 | import/3) words=$("$1" list tables "$previous" 2>/dev/null | cut -f1) ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _hexmuster_cli hexmuster-cli
