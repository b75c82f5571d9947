"""What an organiser's link carries to the army screen."""

from attrs import frozen

from mechconvert.core.reading.inputs import Upload


@frozen(kw_only=True)
class EventRules:
    """An event's file, as the command line saves it."""

    text: str

    @property
    def upload(self) -> Upload:
        """The file itself."""
        return Upload("event.toml", f"{self.text}\n".encode())
