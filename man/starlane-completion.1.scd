starlane-completion(1)

# NAME

starlane-completion - print tab completion for a shell

# SYNOPSIS

*starlane completion* *bash*|*zsh*|*fish*

# DESCRIPTION

Prints a script that completes starlane's commands, flags and their values. Installing starlane puts all three where the shells look, so this is for a program that runs from its build folder. Source the script from ~/.bashrc, from ~/.zshrc after *compinit*, or from ~/.config/fish/config.fish.

# EXAMPLES

```
starlane completion bash > starlane.bash
source starlane.bash
```

# SEE ALSO

*starlane*(1)
