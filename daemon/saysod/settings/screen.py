"""The settings of the screen group."""

from pydantic import Field

from saysod.storage import StoredDocument


class ScreenSettings(StoredDocument):
    screen_session_minutes: float = Field(
        default=15, gt=0, le=1440, description="How long after a yes the screen actions on Allow run unasked"
    )
    screen_actions_per_minute: int = Field(default=30, ge=1, le=600, description="The most screen actions in a minute")
    screen_action_delay_seconds: float = Field(
        default=0.5, ge=0, le=60, description="The pause before each screen action, in which it can be stopped"
    )
    screen_strict: bool = Field(
        default=False, description="Ask for every screen action, and touch only what the application itself names"
    )
