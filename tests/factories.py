import factory

from rulesets.core.builder import creation
from rulesets.core.discovery import games
from rulesets.core.subject import Subject
from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.services import campaigns

PASSWORD = "a long walk to Capua"


def viewer(user):
    return Viewer(user.pk, name=user.username)


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"player{n}")
    password = factory.django.Password(PASSWORD)


def _document(made):
    game = games()[made.system]
    rules = game.rules(made.switches)
    character = game.new(rules)
    if made.example or made.finished:
        example = next(each for each in game.examples if made.example in (None, each.key))
        character = game.load(example.character)
    if made.name:
        character.name = made.name
    character.state.money = made.money
    subject = Subject(game, rules, character)
    return (creation.finish(subject).subject if made.finished else subject).character.document()


class CharacterFactory(factory.django.DjangoModelFactory):
    """A new draft. With `example` or `finished`, one of the game's examples."""

    class Meta:
        model = Character

    class Params:
        example = None
        finished = False
        name = ""
        money = 0

    owner = factory.SubFactory(UserFactory)
    system = "gaia"
    switches = factory.LazyFunction(dict)
    document = factory.LazyAttribute(_document)


class CampaignFactory(factory.django.DjangoModelFactory):
    """With its GM seated and its stash made."""

    class Meta:
        model = Campaign

    name = "The Salt Road"
    system = "gaia"
    gm = factory.SubFactory(UserFactory)

    @classmethod
    def _create(cls, model, name, system, gm, **settings):
        made = campaigns.start(viewer(gm), random_id(), {"name": name, "game": system}).campaign
        model.objects.filter(pk=made.pk).update(**settings)
        return model.objects.get(pk=made.pk)


class MemberFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Member

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
    name = factory.SelfAttribute("user.username")


class PartyMemberFactory(CharacterFactory):
    """An approved character of the member `seat`."""

    class Params:
        seat = factory.SubFactory(MemberFactory)
        finished = True

    owner = factory.SelfAttribute("seat.user")
    campaign = factory.SelfAttribute("seat.campaign")
    system = factory.SelfAttribute("campaign.system")
    approval = Character.Approval.APPROVED
