"""Every test's server holds its AWS calls against the template's roles. These test that audit."""

from tests.policy_audit import allows, needs
from tests.served import aws_calls


def test_a_turns_calls_are_recorded_by_function(served):
    served.model.will("Fine.")
    served.ask("What is AAPL at?")
    made = {
        (call["function"].partition("_handler")[0], call["action"])
        for call in aws_calls(served.record)
    }
    assert made >= {
        ("socket", "states:StartExecution"),
        ("market_tools", "dynamodb:GetItem"),
        ("router", "execute-api:ManageConnections"),
        ("closer", "dynamodb:PutItem"),
    }


def test_a_call_outside_the_policy_is_caught():
    policy = [{"Action": ["dynamodb:PutItem"], "Resource": "arn:aws:dynamodb:*:table/chats"}]
    both = {"TransactItems": [{"Put": {"TableName": "chats"}}, {"Put": {"TableName": "traces"}}]}
    assert [allows(policy, *need) for need in needs("dynamodb", "TransactWriteItems", both)] == [
        True,
        False,
    ]
    assert not allows(policy, *needs("dynamodb", "Query", {"TableName": "chats"})[0])
