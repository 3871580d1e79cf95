"""Configures Jinja for the dashboard's templates."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from litestar.plugins.jinja import JinjaTemplateEngine
from litestar.template import TemplateConfig

from runtally.dashboard.filters import FILTERS, link
from runtally.dashboard.static_files import static_url


def create_template_config() -> TemplateConfig[JinjaTemplateEngine]:
    environment = Environment(
        loader=PackageLoader("runtally.dashboard"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(FILTERS)
    environment.globals.update(link=link, static_url=static_url)
    return TemplateConfig(instance=JinjaTemplateEngine.from_environment(environment))
