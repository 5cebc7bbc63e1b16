from typing import Literal

from finsense.cards.basic import BaseCard


class ScenarioCard(BaseCard):
    kind: Literal["scenario"] = "scenario"


class GoalCard(BaseCard):
    kind: Literal["goal"] = "goal"
