from typing import get_args

from django import forms

from rulesets.core.builder.clicking import Click, Verb


class TypedText(forms.CharField):
    """Kept exactly as typed, so that the next save can tell whether anyone else has changed it."""

    def __init__(self) -> None:
        super().__init__(required=False, strip=False)

    def to_python(self, value: object) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class IntentForm(forms.Form):
    # "VERB PATH", and for an option or a row "VERB PATH KEY": a button can send only one value.
    do = forms.RegexField(
        rf"^({'|'.join(get_args(Verb))}) \S+( .*)?$", max_length=500, label="Click"
    )
    text = TypedText()
    previous = TypedText()

    @property
    def intent(self) -> Click:
        verb, path, *key = self.cleaned_data["do"].split(" ", 2)
        value = key[0] if key else self.cleaned_data["text"]
        return Click("", verb, path, value, self.cleaned_data["previous"])
