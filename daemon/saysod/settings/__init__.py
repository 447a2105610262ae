"""The user's settings."""

from pydantic import Field

from saysod.settings.remote import RemoteSettings
from saysod.settings.screen import ScreenSettings
from saysod.settings.web import WebSettings
from saysod.storage import StoredDocument


class GeneralSettings(StoredDocument):
    model: str = Field(default="", description="The model that plans; empty for the best one installed")
    default_workspace: str = Field(default="", description="The folder for clients that have none of their own")
    read_only: bool = Field(default=False, description="Let Sayso read files but never change them")
    ask_for_every_change: bool = Field(default=False, description="Ask even where a verb is on Allow")
    approval_timeout_seconds: float = Field(
        default=300, gt=0, le=86_400, description="How long a card waits before it counts as a no"
    )
    undo_days: int = Field(default=30, ge=1, le=36_500, description="How long a task can be undone")
    max_iterations: int = Field(default=4, ge=1, le=20, description="Attempts that the model gets at one request")
    max_steps: int = Field(default=100, ge=1, le=10_000, description="Calls in one plan")
    max_output_tokens: int = Field(default=512, ge=16, le=32_768, description="Length of one reply from the model")
    context_tokens: int = Field(default=4096, ge=2048, le=131_072, description="The model's context size")
    threads: int = Field(default=0, ge=0, le=1024, description="Threads for the model; 0 chooses from the hardware")
    gpu_layers: int = Field(default=-1, ge=-1, le=1000, description="Layers on the GPU; -1 chooses from the hardware")
    idle_model_minutes: float = Field(
        default=30, gt=0, le=10_080, description="How long an unused model stays in memory"
    )


class Settings(RemoteSettings, ScreenSettings, WebSettings, GeneralSettings):
    """One flat file. The last base's settings are listed first."""
