"""How one run of the server is set up."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    notebooks: Path | None
    host: str
    port: int
    base_url: str
    public: bool
    open_browser: bool
    max_kernels: int
    idle_seconds: float

    @property
    def url(self) -> str:
        """The address that reaches the server from its own machine."""
        host = "localhost" if self.host in ("0.0.0.0", "::") else self.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}{self.base_url}"
