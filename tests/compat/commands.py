"""The surface of the command line."""

import click

from tests.compat.breaks import IN, SEPARATOR


def command_surface(command, path):
    surface = {path: {}}
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for number, argument in enumerate(arguments, 1):
        surface[f"{path}{SEPARATOR}argument {number}"] = _facts(argument, argument.required)
    for option in (each for each in command.params if isinstance(each, click.Option)):
        # Mark only one spelling of an option as required.
        main = max(option.opts, key=len)
        for flag in option.opts + option.secondary_opts:
            surface[f"{path}{SEPARATOR}{flag}"] = _facts(option, option.required and flag == main)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            surface |= command_surface(
                command.get_command(context, name), f"{path}{SEPARATOR}{name}"
            )
    return surface


def _facts(parameter, required):
    info = parameter.to_info_dict()
    kind, default = info["type"], info["default"]
    name = "text" if "choices" in kind else kind["name"].removesuffix(" range")
    facts = {
        "way": IN,
        "required": required or None,
        "type": ["flag" if info.get("is_flag") else name],
        "enum": sorted(map(str, kind["choices"])) if "choices" in kind else None,
        "exclusiveMinimum" if kind.get("min_open") else "minimum": kind.get("min"),
        "exclusiveMaximum" if kind.get("max_open") else "maximum": kind.get("max"),
        "minItems": info["nargs"] if info["nargs"] > 1 else None,
        "maxItems": None if info["multiple"] or info["nargs"] < 0 else info["nargs"],
        "default": default if isinstance(default, str | int | float) else None,
    }
    return {key: value for key, value in facts.items() if value is not None}
